version: "2"
run:
  build-tags: [migrated_fynedo]
  allow-parallel-runners: true
linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, nolintlint, rowserrcheck, unconvert, usetesting, wastedassign]
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        engine:
          files: ["**/engine/**"]
          deny:
            - {pkg: roulette/cmd, desc: imports point from cmd to kiosk and device to engine}
            - {pkg: roulette/kiosk, desc: imports point from cmd to kiosk and device to engine}
            - {pkg: roulette/device, desc: imports point from cmd to kiosk and device to engine}
        device:
          files: ["**/device/**"]
          deny:
            - {pkg: roulette/cmd, desc: imports point from cmd to kiosk and device to engine}
            - {pkg: roulette/kiosk, desc: devices know nothing of screens}
        kiosk:
          files: ["**/kiosk/**"]
          deny:
            - {pkg: roulette/cmd, desc: imports point from cmd to kiosk and device to engine}
        fyne:
          files: ["!**/kiosk/**"]
          deny:
            - {pkg: fyne.io, desc: only the kiosk tree draws}
        layout:
          files: ["**/kiosk/layout/**"]
          deny:
            - {pkg: fyne.io, desc: geometry is tested without a window}
        sql:
          files: ["!**/engine/wallet/**", "!$test"]
          deny:
            - {pkg: database/sql, desc: only the wallet speaks SQL}
            - {pkg: github.com/mattn/go-sqlite3, desc: only the wallet speaks SQL}
        pure:
          files: ["**/engine/rules/*.go", "**/engine/fair/*.go", "**/engine/books/*.go", "**/engine/money/*.go"]
          deny:
            - {pkg: roulette/engine/wallet, desc: this package is pure}
            - {pkg: roulette/engine/table, desc: this package is pure}
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
