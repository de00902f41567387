"""Lets her use what Hearth wrote while it was "run as administrator" on Windows."""

import ctypes
import sys

_QUERY_AND_ADJUST_DEFAULT, _TOKEN_USER, _TOKEN_OWNER = 0x88, 1, 4


def own_new_files() -> None:
    """Makes the user the owner of all that this process and its children create.

    It would be the Administrators group, and a temporary folder is its owner's alone (python/cpython #157876).
    Models and backups are made in such folders, so she could not read them after her next login.
    """
    if sys.platform == "win32":
        security, this_process, token = ctypes.windll.advapi32, ctypes.c_void_p(-1), ctypes.c_void_p()
        if security.OpenProcessToken(this_process, _QUERY_AND_ADJUST_DEFAULT, ctypes.byref(token)):
            user = (ctypes.c_void_p * 32)()  # both structures begin with a pointer to the SID
            security.GetTokenInformation(token, _TOKEN_USER, user, ctypes.sizeof(user), ctypes.byref(ctypes.c_ulong()))
            security.SetTokenInformation(token, _TOKEN_OWNER, user, ctypes.sizeof(token))
            ctypes.windll.kernel32.CloseHandle(token)
