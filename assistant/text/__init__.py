"""Words to and from numbers and times, and the phrasebooks."""
