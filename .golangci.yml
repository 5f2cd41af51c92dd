version: "2"
linters:
  enable:
    - bodyclose
    - copyloopvar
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
