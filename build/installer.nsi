; The Windows installer. It installs for one user, so it needs no administrator.
; downloads/windows.py defines the names and paths.

; NSIS for Windows has only the 32-bit stub, and a 64-bit wine runs only the 64-bit one.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
ManifestDPIAware true
RequestExecutionLevel user

!include FileFunc.nsh
!include MUI2.nsh

!define GAME "$INSTDIR\${TITLE}.exe"
!define SHORTCUT "$SMPROGRAMS\${TITLE}.lnk"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"

Name "${TITLE}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation
BrandingText "${TITLE} ${VERSION}"

VIProductVersion "${NUMBERS}"
VIAddVersionKey ProductName "${TITLE}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "${TITLE} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "${AUTHORS}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_WELCOMEPAGE_TEXT "${SUMMARY}$\r$\n$\r$\nSetup installs the game for you alone and adds it to your Start menu."
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "The program will be removed. Your games, house rules and settings will stay."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Removes only what an installer put there. A running game cannot be deleted, so nothing else goes until it has.
!macro RemoveProgram
  retry:
  ClearErrors
  Delete "${GAME}"
  Delete "$INSTDIR\${NAME}.exe"
  ${If} ${Errors}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Please close ${TITLE} first." /SD IDCANCEL IDRETRY retry
    Abort
  ${EndIf}
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\README.txt"
  Delete "$INSTDIR\Uninstall.exe"
!macroend

Section Install
  ${If} ${FileExists} "${GAME}"
    !insertmacro RemoveProgram
  ${EndIf}
  SetOutPath $INSTDIR
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "${SHORTCUT}" "${GAME}"

  ${GetSize} $INSTDIR /S=0K $0 $1 $2
  WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize $0
  WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
  WriteRegStr HKCU "${APP_KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${APP_KEY}" Publisher "${AUTHORS}"
  WriteRegStr HKCU "${APP_KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  RMDir $INSTDIR
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${APP_KEY}"
SectionEnd
