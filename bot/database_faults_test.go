package bot

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

const apology = "Sorry, something went wrong"

// survives plays before, during and after an outage of the database.
func (p *parlor) survives(outage func() (end func())) {
	m := p.markingBoard(p.ada)
	end := outage()
	for _, x := range []*standin.Exchange{p.ada.Tap(m, "F6"), p.bob.Tap(m, "G6"), p.bob.In(Garden).Send("/guess"), p.german.In(DM).Send("/race")} {
		assert.Regexp(p.t, apology+"|Entschuldigung", p.ada.Answer(x).Text())
	}
	assert.Equal(p.t, "503\ndatabase: down\ngateway: ok\n", p.get("/healthz"))
	Says(p.t, p.ada.Type("/help"), "Welcome")
	end()
	Eventually(p.t, "it is healthy", func() bool { return p.get("/healthz") == healthy })
	Says(p.t, p.ada.Press(m, "H6"), "44 mines left")
	Says(p.t, p.ada.Type("/stats"), p.ada.Mention())
}

func TestALockedDatabase(t *testing.T) {
	p := open(t)
	p.survives(func() func() {
		tx, err := p.db.Begin()
		require.NoError(t, err)
		_, err = tx.Exec(map[bool]string{false: `UPDATE games SET version = version`, true: `LOCK games IN EXCLUSIVE MODE`}[IsPostgres(p.settings.Database)])
		require.NoError(t, err)
		return func() { require.NoError(t, tx.Rollback()) }
	})
}

func TestAPostgresThatIsAway(t *testing.T) {
	p := prepare(t, standin.Options{})
	p.settings.Database = Postgres(t)
	p.start().survives(func() func() { return TakeAway(t, p.settings.Database) })
}

func TestAMoveWhoseResultCannotBeWrittenIsNotMade(t *testing.T) {
	p := open(t)
	m := p.ada.Press(p.ada.Type("/mines size:large"), "H8")
	before := p.stored(m)
	p.exec(`ALTER TABLE results RENAME TO elsewhere`)
	Refused(t, p.ada.Press(m, "Give up"), apology)
	assert.Equal(t, before, p.stored(m))
	p.exec(`ALTER TABLE elsewhere RENAME TO results`)
	Says(t, p.ada.Press(m, "Give up"), "given up")
	assert.Equal(t, 1, p.count("results"))
}

func TestANewerDatabaseStopsTheStart(t *testing.T) {
	p := open(t)
	p.stop()
	p.exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`)
	require.ErrorContains(t, p.run(t.Context()), "newer version of Parlor): run that version")
	assert.Equal(t, 1, p.discord.Gateway().Identifies)
}

func TestADamagedGameHarmsNoOther(t *testing.T) {
	p := open(t)
	other := p.markingBoard(p.ada.In(Garden))
	for line, control := range map[string]string{"/guess": "Give up", "/mines": "C3", "/race squad:orc enemy:elf": "Fight"} {
		for _, damage := range []string{"", "{", "null", `{"format":1,"state":{}}`, `{"format":1,"state":{"game":{},"match":{}}}`} {
			m := p.ada.Type(line)
			p.exec(`UPDATE games SET state = $1 WHERE id = $2`, damage, gameOf(m))
			Refused(t, p.ada.Press(m, control), "damaged")
			assert.NotEqual(t, gameOf(m), gameOf(p.bob.Type(line)), "the channel can start another")
		}
	}
	p.clock.Advance(choresEvery)
	Eventually(t, "no battle is due any more", func() bool { return p.count("games WHERE due_at IS NOT NULL") == 0 })
	Says(t, p.ada.Press(other, "F6"), "44 mines left")
}

func TestAGameOfANewerFormatIsLeftAsItIs(t *testing.T) {
	p := open(t)
	m := p.ada.Type("/mines")
	newer := strings.Replace(p.stored(m), `"format":1`, `"format":2`, 1)
	p.exec(`UPDATE games SET state = $1`, newer)
	Refused(t, p.ada.Press(m, "C3"), apology)
	Refused(t, p.ada.Type("/mines size:large"), apology)
	assert.Equal(t, newer, p.stored(m))
}
