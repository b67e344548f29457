; Installs for one user, without administrator rights. build.py defines the names in capitals.
; The player's data is in $LOCALAPPDATA\${NAME}, which nothing here touches.

Target ${TARGET}
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define REGISTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define CONSOLE "$INSTDIR\${CONSOLE_NAME}.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define WINDOWS_10_1809 17763 ; the oldest build that Qt runs on
!define WINDOWS_11 22000 ; the first build that runs x64 programs on Arm
!define SHORTCUT "$SMPROGRAMS\${TITLE}.lnk"

Name "${TITLE}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${REGISTRY}" InstallLocation
BrandingText "${TITLE} ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Korean

LangString StillOpen ${LANG_ENGLISH} "${TITLE} is open. Close it, then try again."
LangString StillOpen ${LANG_FRENCH} "${TITLE} est ouvert. Fermez-le, puis réessayez."
LangString StillOpen ${LANG_KOREAN} "${TITLE}이 실행 중입니다. 종료한 뒤 다시 시도하세요."
LangString Needs64Bits ${LANG_ENGLISH} "${TITLE} needs 64-bit Windows, and this Windows is 32-bit."
LangString Needs64Bits ${LANG_FRENCH} "${TITLE} nécessite Windows 64 bits, et ce Windows est en 32 bits."
LangString Needs64Bits ${LANG_KOREAN} "${TITLE}에는 64비트 Windows가 필요합니다. 이 Windows는 32비트입니다."
LangString TooOld ${LANG_ENGLISH} "${TITLE} needs Windows 10 version 1809 or later. Update Windows, then try again."
LangString TooOld ${LANG_FRENCH} "${TITLE} nécessite Windows 10 version 1809 ou ultérieure. Mettez Windows à jour, puis réessayez."
LangString TooOld ${LANG_KOREAN} "${TITLE}에는 Windows 10 버전 1809 이상이 필요합니다. Windows를 업데이트한 뒤 다시 시도하세요."
LangString TooOldOnArm ${LANG_ENGLISH} "This computer has an Arm processor, on which ${TITLE} needs Windows 11."
LangString TooOldOnArm ${LANG_FRENCH} "Cet ordinateur a un processeur Arm, sur lequel ${TITLE} nécessite Windows 11."
LangString TooOldOnArm ${LANG_KOREAN} "이 컴퓨터는 Arm 프로세서를 사용합니다. Arm에서 ${TITLE}을 실행하려면 Windows 11이 필요합니다."

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

; A running program cannot be opened for writing.
!macro WaitUntilClosed path
    ${DoWhile} ${FileExists} "${path}"
        ClearErrors
        FileOpen $0 "${path}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only the game's own files go, whatever else the folder holds.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "${CONSOLE}"
    ${If} ${FileExists} "$INSTDIR\_internal\blackjack_qt\*.*"
        RMDir /r "$INSTDIR\_internal"
    ${EndIf}
    Delete "${PROGRAM}"
    Delete "${CONSOLE}"
!macroend

!macro Refuse message
    MessageBox MB_OK|MB_ICONSTOP "${message}" /SD IDOK
    SetErrorLevel 2
    Quit
!macroend

; The installer itself may be a 32-bit program, which starts where the game could not.
Function .onInit
    ${IfNot} ${RunningX64}
        !insertmacro Refuse "$(Needs64Bits)"
    ${EndIf}
    ${If} ${IsNativeARM64}
    ${AndIfNot} ${AtLeastBuild} ${WINDOWS_11}
        !insertmacro Refuse "$(TooOldOnArm)"
    ${EndIf}
    ${IfNot} ${AtLeastBuild} ${WINDOWS_10_1809}
        !insertmacro Refuse "$(TooOld)"
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FILES}"
    WriteUninstaller "${UNINSTALLER}"
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"

    WriteRegStr HKCU "${REGISTRY}" DisplayName "${TITLE}"
    WriteRegStr HKCU "${REGISTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${REGISTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${REGISTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${REGISTRY}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${REGISTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${REGISTRY}" NoModify 1
    WriteRegDWORD HKCU "${REGISTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${REGISTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "${SHORTCUT}"
    Delete "${UNINSTALLER}"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${REGISTRY}"
SectionEnd
