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
        session-knows-no-discord-no-game-and-no-contest:
          files: ["**/bot/internal/session/**", "!$test"]
          list-mode: lax
          allow: [github.com/parlorbot/parlor/internal/store, github.com/parlorbot/parlor/internal/score]
          deny:
            - pkg: github.com/parlorbot/parlor/
            - pkg: github.com/bwmarrin/discordgo
        records-knows-no-discord-and-no-game:
          files: ["**/bot/internal/records/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/parlorbot/parlor/bot/internal/session
            - github.com/parlorbot/parlor/internal/cache
            - github.com/parlorbot/parlor/internal/rating
            - github.com/parlorbot/parlor/internal/score
            - github.com/parlorbot/parlor/internal/store
            - github.com/parlorbot/parlor/internal/when
          deny:
            - pkg: github.com/parlorbot/parlor/
            - pkg: github.com/bwmarrin/discordgo
        games-reach-no-store-no-contest-and-no-other-game:
          files: ["**/bot/internal/*cmd/**", "**/bot/internal/puzzle/**"]
          list-mode: lax
          allow:
            - github.com/parlorbot/parlor/bot/internal/puzzle
            - github.com/parlorbot/parlor/bot/internal/router
            - github.com/parlorbot/parlor/bot/internal/session
          deny:
            - pkg: github.com/parlorbot/parlor/internal/store
            - pkg: github.com/parlorbot/parlor/bot
            - pkg: database/sql
        know-no-game:
          files:
            - "**/bot/internal/router/**"
            - "**/bot/internal/daily/**"
            - "**/bot/internal/match/**"
            - "**/bot/internal/community/**"
            - "!$test"
          list-mode: lax
          allow:
            - github.com/parlorbot/parlor/bot/internal/records
            - github.com/parlorbot/parlor/bot/internal/router
            - github.com/parlorbot/parlor/bot/internal/session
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
