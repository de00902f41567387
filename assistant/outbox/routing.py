"""Keeps waiting alerts pointed at the channels that the household has now."""

from assistant.household import Household
from assistant.outbox.trial import TRIAL
from assistant.store.database import Store
from assistant.store.parcels import Parcel, add_parcels, drop_parcel


def has_strays(household: Household, waiting: list[Parcel]) -> bool:
    return not {parcel.url for parcel in waiting} <= _addresses(household)


def reroute(store: Store, household: Household, waiting: list[Parcel]) -> None:
    """An alert that has not left takes its contact's new channels. Nothing goes to an address that was removed."""
    channels = {contact.name: contact.notify for contact in household.contacts}
    known = _addresses(household)
    with store.atomic():
        for parcel in waiting:
            if parcel.kind != TRIAL:
                add_parcels(store, parcel.alert_id, channels.get(parcel.recipient, ()))
            if parcel.url not in known:
                drop_parcel(store, parcel)


def _addresses(household: Household) -> set[str]:
    return {household.alerts.watcher, *(url for contact in household.contacts for url in contact.notify)}
