"""The first start: downloads and set-up."""
