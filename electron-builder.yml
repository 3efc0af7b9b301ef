appId: app.motorpool.desktop
copyright: The Motorpool contributors
directories:
  output: dist
  buildResources: resources/icons
npmRebuild: false
publish: null
electronLanguages: [en, en-US, en-GB]

# Everything but the fonts and the PDF libraries is bundled into out/.
files:
  - LICENSE
  - out
  - "!out/main/cli.cjs"
  - "!out/*/.built"
  - resources
  - "!resources/icons/{32x32.png,256x256.png,1024x1024.png,icon.svg}"
  - "!**/*.map"
  - "!node_modules/@expo-google-fonts/*/*.{js,png}"
  - "!node_modules/@expo-google-fonts/*/*/*.png"
  - "!node_modules/@expo-google-fonts/noto-*/{100,200,300,500,600,700,800,900}*"
  - "!node_modules/@expo-google-fonts/fira-sans"
  - "!node_modules/@expo-google-fonts/fira-sans-condensed/{{100,200,300,500,600,900}*,*_Italic}"
  - "!node_modules/pdfmake/{build,fonts,src}"
  - "!node_modules/pdfkit/js/pdfkit.{browser,standalone}.*"

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: motorpool
    name: Motorpool campaign
    mimeType: application/x-motorpool

icon: resources/icons/1024x1024.png
linux:
  # No AppImage: its launcher turns Chromium's sandbox off.
  target: [deb, tar.gz]
  category: Game
  icon: resources/icons
  maintainer: The Motorpool contributors
win:
  target: [nsis, portable]
nsis:
  # A file association needs an installation for the whole machine.
  perMachine: true
mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  # Apple silicon runs no app without a signature, so one is made that names nobody.
  identity: "-"
  hardenedRuntime: false
  category: public.app-category.role-playing-games
