; make_installer.cmake defines VERSION, STAGED, INSTALLER and REMOVALS.
Target amd64-unicode
SetCompressor lzma
ManifestDPIAware true
RequestExecutionLevel user

Name Voxchisel
OutFile "${INSTALLER}"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Voxchisel"
!define CLASSES "Software\Classes"
!define EDITOR "$INSTDIR\bin\voxchisel.exe"
InstallDir "$LOCALAPPDATA\Programs\Voxchisel"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Voxchisel
VIAddVersionKey FileDescription "Voxchisel's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Voxchisel authors"

!include MUI2.nsh
!define MUI_ICON "..\..\resources\desktop\voxchisel.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Other editors keep their own files: Voxchisel only joins their "Open with" list.
!macro ForEachModelType ACTION
    !insertmacro ${ACTION} .vox
    !insertmacro ${ACTION} .qb
    !insertmacro ${ACTION} .qbt
    !insertmacro ${ACTION} .qbcl
    !insertmacro ${ACTION} .gox
    !insertmacro ${ACTION} .vxm
    !insertmacro ${ACTION} .kv6
    !insertmacro ${ACTION} .kvx
    !insertmacro ${ACTION} .bbmodel
    !insertmacro ${ACTION} .schem
    !insertmacro ${ACTION} .litematic
    !insertmacro ${ACTION} .nbt
    !insertmacro ${ACTION} .mts
!macroend
!macro OfferToOpen EXTENSION
    WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" Voxchisel.Model ""
!macroend
!macro WithdrawOffer EXTENSION
    DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" Voxchisel.Model
!macroend
!macro DescribeType NAME TITLE
    WriteRegStr HKCU "${CLASSES}\${NAME}" "" "${TITLE}"
    WriteRegStr HKCU "${CLASSES}\${NAME}\DefaultIcon" "" "${EDITOR},0"
    WriteRegStr HKCU "${CLASSES}\${NAME}\shell\open\command" "" '"${EDITOR}" "%1"'
!macroend
!macro AnnounceTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    SetOutPath $INSTDIR
    File /r "${STAGED}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Voxchisel.lnk" "${EDITOR}"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Voxchisel
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${EDITOR}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Voxchisel authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1

    !insertmacro DescribeType Voxchisel.Project "Voxchisel project"
    !insertmacro DescribeType Voxchisel.Model "Voxel model"
    WriteRegStr HKCU "${CLASSES}\.vxp" "" Voxchisel.Project
    !insertmacro ForEachModelType OfferToOpen
    !insertmacro AnnounceTypes
SectionEnd

; Settings, recovery data and earlier versions stay.
Section Uninstall
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Voxchisel.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.vxp" ""
    StrCmp $0 Voxchisel.Project 0 +2
    DeleteRegValue HKCU "${CLASSES}\.vxp" ""
    DeleteRegKey HKCU "${CLASSES}\Voxchisel.Project"
    DeleteRegKey HKCU "${CLASSES}\Voxchisel.Model"
    !insertmacro ForEachModelType WithdrawOffer
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro AnnounceTypes
SectionEnd
