package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

const apology = "Sorry, something went wrong"

// apologisesFor waits, since a commit that the database leaves hanging is acknowledged first, and answered later.
func (p *parlor) apologisesFor(x *standin.Exchange) {
	failed := regexp.MustCompile(apology + "|Entschuldigung|too late")
	response := x.Wait()
	require.Empty(p.t, response.Failure)
	Eventually(p.t, "it apologises", func() bool {
		return slices.ContainsFunc(append(p.discord.FollowUps(x), response.Message), func(m *message) bool {
			return m != nil && failed.MatchString(p.discord.Current(m).Text())
		})
	})
}

// survives plays before, during and after an outage of the database.
func (p *parlor) survives(outage func() (end func())) {
	m := p.bob.Press(p.markingBoard(p.ada), "J10")
	end := outage()
	commands := []*standin.Exchange{
		p.bob.Send("/mines mark:G6"), p.bob.In(Garden).Send("/guess"), p.german.In(DM).Send("/race"),
	}
	presses := []*standin.Exchange{p.ada.Tap(m, "F6"), p.moderator.Tap(m, "G6")}
	for _, x := range append(presses, commands...) {
		p.apologisesFor(x)
	}
	assert.Equal(p.t, "503\nanswers: ok\ndatabase: down\ngateway: ok\n", p.get("/healthz"))
	Says(p.t, p.ada.Type("/help"), "Welcome")
	end()
	Eventually(p.t, "it is healthy", func() bool { return p.get("/healthz") == healthy })
	Says(p.t, p.ada.Press(m, "H6"), "43 mines left")
	Says(p.t, p.ada.Stats(), p.ada.Name)
}

func TestALockedDatabase(t *testing.T) {
	p := inRealTime(t, standin.Options{}).start()
	p.survives(func() func() {
		tx, err := p.db.Begin()
		require.NoError(t, err)
		_, err = tx.Exec(map[bool]string{false: `UPDATE games SET version = version`,
			true: `LOCK games IN EXCLUSIVE MODE`}[IsPostgres(p.settings.Database)])
		require.NoError(t, err)
		return func() { require.NoError(t, tx.Rollback()) }
	})
}

func TestAPostgresThatIsAway(t *testing.T) {
	p := inRealTime(t, standin.Options{})
	p.settings.Database = Postgres(t)
	p.start().survives(func() func() { return TakeAway(t, p.settings.Database) })
}

func TestAMoveWhoseResultCannotBeWrittenIsNotMade(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Press(p.ada.Type("/mines size:large"), "H8")
		before := p.stored(m)
		p.exec(`ALTER TABLE results RENAME TO elsewhere`)
		Refused(t, p.ada.GiveUp(m), apology)
		assert.Equal(t, before, p.stored(m))
		p.exec(`ALTER TABLE elsewhere RENAME TO results`)
		Says(t, p.ada.GiveUp(m), "given up")
		assert.Equal(t, 1, p.count("results"))
	})
}

func TestANewerDatabaseStopsTheStart(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.stop()
		p.exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`)
		require.ErrorContains(t, p.run(t.Context()), "newer version of Parlor): run that version")
		assert.Equal(t, 1, p.discord.Gateway().Identifies)
	})
}

func TestADamagedGameHarmsNoOther(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		other := p.markingBoard(p.ada.In(Garden))
		for line, control := range map[string]string{
			"/guess": "Give up", "/mines": "C3", "/race squad:orc enemy:elf": "Fight",
		} {
			for _, damage := range []string{
				"", "{", "null", `{"format":1,"state":{}}`, `{"format":1,"state":{"game":{},"match":{}}}`,
			} {
				m := p.ada.Type(line)
				p.exec(`UPDATE games SET state = $1 WHERE id = $2`, damage, gameOf(m))
				Refused(t, p.ada.Press(m, control), "damaged")
				assert.NotEqual(t, gameOf(m), gameOf(p.bob.Type(line)), "the channel can start another")
			}
		}
		p.clock.Advance(picksOpen)
		Eventually(t, "only the battles that are whole have jobs", func() bool { return p.count("jobs") == 5 })
		Says(t, p.ada.Press(other, "F6"), "44 mines left")
	})
}

func TestAGameOfANewerFormatIsLeftAsItIs(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines")
		newer := strings.Replace(p.stored(m), `"format":1`, `"format":2`, 1)
		p.exec(`UPDATE games SET state = $1`, newer)
		Refused(t, p.ada.Press(m, "C3"), apology)
		Refused(t, p.ada.Type("/mines size:large"), apology)
		assert.Equal(t, newer, p.stored(m))
	})
}

func TestAMoveThatWasStoredIsNeverCalledAFailure(t *testing.T) {
	t.Parallel()
	for _, fault := range []CommitFault{
		{Stall: 2 * time.Second}, {Stall: 4 * time.Second}, {BreakAfter: true}, {BreakBefore: true},
	} {
		t.Run(fmt.Sprint(fault), func(t *testing.T) {
			p := inRealTime(t, standin.Options{})
			var next *atomic.Pointer[CommitFault]
			p.settings.Database, next = Meddle(t, Postgres(t))
			p.start().ada.Type("/guess digits:9")
			board := p.ada.Type("/mines")
			next.Store(&fault)
			p.comesTo(p.ada.Type("/guess number:1"),
				map[bool]string{false: "1 guess", true: apology}[fault.BreakBefore])
			Says(t, p.ada.Type("/guess number:2"),
				map[bool]string{false: "2 guesses", true: "1 guess"}[fault.BreakBefore])

			next.Store(&fault)
			response := p.ada.Tap(board, "Mark").Wait()
			require.Empty(t, response.Failure)
			if fault.BreakBefore {
				Refused(t, response.Message, apology)
			} else {
				p.comesTo(board, "Tap to mark")
			}
		})
	}
}

func TestASecondBotOnOneSQLiteFileIsRefused(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		p.settings.Database = SQLite(t)
		p.start().ada.Type("/guess")
		p.settings.ShardCount = 2
		require.ErrorContains(t, p.run(t.Context()), "another Parlor is running on this SQLite file")
		assert.Contains(t, p.output.String(), "shards cannot share an SQLite file")
		p.db = SQL(t, p.settings.Database)
		assert.Equal(t, 1, p.count("games"), "other tools can open it")
	})
}

func TestSettingsThatWereNotLoadedAreCheckedToo(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.ada.Type("/guess")
		p.stop()
		p.clock.Advance(time.Hour)
		p.settings.KeepDays = 0
		require.ErrorContains(t, p.run(t.Context()), "keep_days has a bad value")
		assert.Equal(t, 1, p.count("games"))
	})
}
