version: "2"
linters:
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - exptostd
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nilnil
    - nolintlint
    - revive
    - rowserrcheck
    - testifylint
    - unconvert
    - usestdlibvars
  settings:
    # Imports run one way; docs/architecture.md has the order.
    depguard:
      rules:
        bot:
          files: ["**/bot/**", "!$test"]
          deny:
            - pkg: github.com/parlorbot/parlor/playground
            - pkg: github.com/parlorbot/parlor/internal/standin
        below-bot:
          files: ["**/bot/internal/**"]
          deny:
            - pkg: github.com/parlorbot/parlor/bot$
        games-reach-no-store-and-no-other-game:
          files: ["**/bot/internal/*cmd/**"]
          list-mode: lax
          allow: [github.com/parlorbot/parlor/bot/internal/engine]
          deny:
            - pkg: github.com/parlorbot/parlor/internal/store
            - pkg: github.com/parlorbot/parlor/bot
            - pkg: database/sql
        know-no-game:
          files: ["**/bot/internal/engine/**", "**/bot/internal/contest/**", "**/bot/internal/community/**"]
          list-mode: lax
          allow: [github.com/parlorbot/parlor/bot/internal/engine, github.com/parlorbot/parlor/bot/internal/records]
          deny:
            - pkg: github.com/parlorbot/parlor/bot
            - pkg: github.com/parlorbot/parlor/games
            - pkg: github.com/parlorbot/parlor/internal/matchup
        ground:
          files: ["${base-path}/internal/**", "${base-path}/render/**", "${base-path}/games/**"]
          deny:
            - pkg: github.com/parlorbot/parlor/bot
            - pkg: github.com/parlorbot/parlor/playground
        below-render:
          files: ["${base-path}/internal/**", "${base-path}/games/**"]
          deny:
            - pkg: github.com/parlorbot/parlor/render
        render:
          files: ["${base-path}/render/**", "${base-path}/internal/view/**"]
          deny:
            - pkg: github.com/parlorbot/parlor/internal/store
        rules-and-connection:
          files: ["${base-path}/games/**", "${base-path}/internal/discord/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/parlorbot/parlor/games
            - github.com/parlorbot/parlor/internal/cache
            - github.com/parlorbot/parlor/internal/typed
          deny:
            - pkg: github.com/parlorbot/parlor/
    errcheck:
      exclude-functions:
        - (io.Closer).Close
        - (*os.File).Close
        - (*database/sql.Rows).Close
        - (*github.com/gorilla/websocket.Conn).Close
        - os.RemoveAll
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    misspell:
      ignore-rules: [ist, sie, alle, oder]
    testifylint:
      disable: [float-compare]
  exclusions:
    rules:
      # End-to-end tests read as play.
      - path: _test\.go
        text: "dot imports"
issues:
  max-same-issues: 0
  max-issues-per-linter: 0
