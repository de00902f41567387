; Installs Hearth for one user, with no administrator. Her data and the models lie outside $INSTDIR, and are never touched.
; The new version is unpacked beside the old one, which goes on listening until the two change places.

Target amd64-unicode
SetCompressor ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
Name "Hearth"
OutFile "${WORK}/new.exe"
BrandingText "Hearth ${VERSION}"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hearth"
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\Run"
!define PYTHON "$INSTDIR\app\pythonw.exe"

!define MUI_ICON hearth.ico
!define MUI_UNICON hearth.ico
!define MUI_WELCOMEPAGE_TEXT "This installs Hearth ${VERSION} for the person who is logged in now.$\n$\nIf Hearth is \
    already here, its settings and records are kept.$\n$\nHearth includes free software under the GNU GPL and other \
    licences, and Microsoft's Visual C++ runtime. Choose Hearth licences in the Start menu to read them."
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "Open Hearth"
!define MUI_FINISHPAGE_RUN_FUNCTION Open
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Once it is removed, Hearth gives no reminders and hears no call for help. Its \
    settings and records stay on this computer."

Var Restarted

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_PAGE_CUSTOMFUNCTION_SHOW HideOpenIfRunning
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Runs the commands that each Hearth left in restart.txt as it stopped.
!macro Restart
    FileOpen $0 "$INSTDIR\restart.txt" r
    ${Do}
        ClearErrors
        FileReadUTF16LE $0 $1
        ${IfThen} ${Errors} ${|} ${Break} ${|}
        StrCpy $1 $1 -1  ; without its line feed
        Exec $1
        StrCpy $Restarted yes
    ${Loop}
    FileClose $0
    Delete "$INSTDIR\restart.txt"
!macroend

; A running Hearth stops when `installed` goes, though not during a call for help or a conversation.
!macro MoveOldAside
    RMDir /r "$INSTDIR\old"
    Delete "$INSTDIR\restart.txt"
    Rename "$INSTDIR\app\installed" "$INSTDIR\app\stopping"
    StrCpy $2 0
    ${DoWhile} ${FileExists} "$INSTDIR\app\*.*"
        ClearErrors
        FileOpen $0 "$INSTDIR\app\python311.dll" a  ; which fails while a process has it loaded
        FileClose $0
        ${IfNot} ${Errors}
            Rename "$INSTDIR\app" "$INSTDIR\old"
        ${EndIf}
        ${IfNotThen} ${FileExists} "$INSTDIR\app\*.*" ${|} ${Break} ${|}
        Sleep 500
        IntOp $2 $2 + 1
        ${If} $2 >= 240
            StrCpy $2 0
            ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Hearth is busy, perhaps with a call for help, or \
                another program has its files open. Check its screen, then try again." /SD IDCANCEL IDRETRY`
                Rename "$INSTDIR\app\stopping" "$INSTDIR\app\installed"
                !insertmacro Restart
                RMDir /r "$INSTDIR\new"
                Abort "Nothing was changed."
            ${EndIf}
        ${EndIf}
    ${Loop}
!macroend

Function .onInit
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Hearth"  ; never another, since the uninstaller empties it
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "Hearth needs Windows 10 or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    RMDir /r "$INSTDIR\new"
    SetOutPath "$INSTDIR\new"
    File /r "${WORK}/app/*"
    FileOpen $0 "$INSTDIR\new\installed" w
    FileClose $0
    SetOutPath "$INSTDIR"
    File hearth.cmd
    File hearth.ico
    WriteUninstaller "$INSTDIR\uninstall.exe"

    !insertmacro MoveOldAside
    StrCpy $2 0
    ${Do}  ; a virus scanner may still be reading the new files
        ClearErrors
        Rename "$INSTDIR\new" "$INSTDIR\app"
        ${IfNotThen} ${Errors} ${|} ${Break} ${|}
        Sleep 500
        IntOp $2 $2 + 1
        ${If} $2 >= 60
            Rename "$INSTDIR\old" "$INSTDIR\app"
            Rename "$INSTDIR\app\stopping" "$INSTDIR\app\installed"
            !insertmacro Restart
            RMDir /r "$INSTDIR\new"
            Abort "Another program has Hearth's new files open, so nothing was changed. Try again."
        ${EndIf}
    ${Loop}
    !insertmacro Restart
    RMDir /r "$INSTDIR\old"

    CreateShortcut "$SMPROGRAMS\Hearth.lnk" "${PYTHON}" "-m assistant" "$INSTDIR\hearth.ico"
    CreateShortcut "$DESKTOP\Hearth.lnk" "${PYTHON}" "-m assistant" "$INSTDIR\hearth.ico"
    CreateShortcut "$SMPROGRAMS\Check Hearth.lnk" "$SYSDIR\cmd.exe" '/k ""$INSTDIR\hearth.cmd" doctor"' "$INSTDIR\hearth.ico"
    CreateShortcut "$SMPROGRAMS\Hearth licences.lnk" "$INSTDIR\app\licences"
    WriteRegStr HKCU "${APPS_KEY}" DisplayName "Hearth"
    WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "$INSTDIR\hearth.ico"
    WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
SectionEnd

Function HideOpenIfRunning
    ${If} $Restarted == yes
        ${NSD_Uncheck} $mui.FinishPage.Run
        ShowWindow $mui.FinishPage.Run ${SW_HIDE}
    ${EndIf}
FunctionEnd

Function Open
    Exec '"${PYTHON}" -m assistant'
FunctionEnd

Section Uninstall
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Hearth"
    SetOutPath "$TEMP"
    !insertmacro MoveOldAside
    RMDir /r "$INSTDIR"
    Delete "$SMPROGRAMS\Hearth.lnk"
    Delete "$SMPROGRAMS\Check Hearth.lnk"
    Delete "$SMPROGRAMS\Hearth licences.lnk"
    Delete "$DESKTOP\Hearth.lnk"
    DeleteRegValue HKCU "${RUN_KEY}" Hearth
    DeleteRegValue HKCU "Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run" Hearth
    DeleteRegKey HKCU "${APPS_KEY}"
SectionEnd
