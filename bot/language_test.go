package bot

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/locale"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// The made-up language borrows a tag that Discord has, and whose plural forms are more than English's.
const madeUp = "uk"

// What a translator leaves alone (a placeholder or a code span), or else a letter or a comma.
var translatable = regexp.MustCompile("{{.*?}}|`[^`]*`|[A-Za-z]|, ")

// translate writes each letter three times in Georgian, which the pictures' font lacks, and has a comma of its own.
func translate(english string) string {
	return translatable.ReplaceAllStringFunc(english, func(found string) string {
		switch {
		case found == ", ":
			return "、"
		case len(found) == 1:
			return strings.Repeat(string('ა'+rune(strings.ToLower(found)[0]-'a')), 3)
		}
		return found
	})
}

// madeUpFiles translates the English files. Of a sentence's plural forms it keeps only "other".
func madeUpFiles(t *testing.T) fstest.MapFS {
	paths, err := filepath.Glob("../internal/locale/messages/*.en.toml")
	require.NoError(t, err)
	sentences := map[string]any{}
	for _, path := range paths {
		english, err := os.ReadFile(path)
		require.NoError(t, err)
		require.NoError(t, toml.Unmarshal(english, &sentences))
	}
	for key, sentence := range sentences {
		forms, isPlural := sentence.(map[string]any)
		if isPlural {
			sentence = forms["other"]
		}
		sentences[key] = translate(sentence.(string))
	}
	file, err := toml.Marshal(sentences)
	require.NoError(t, err)
	return fstest.MapFS{"messages/all." + madeUp + ".toml": {Data: file}}
}

// A tourist takes the tour in one language.
type tourist struct {
	*parlor
	language view.Language
	visits   int
}

// visit plays a command and the steps that follow it, as a new user in a new channel, and returns the last screen.
func (v *tourist) visit(steps []step) (player Player, screen *message) {
	v.visits++
	id := strconv.Itoa(9000 + v.visits)
	user := standin.User{ID: id, Name: "Visitor", Locale: string(v.language), Permissions: Moderator.Permissions}
	player = v.player(user).In(standin.Channel{ID: id, Server: Lobby.Server})
	first := player.Type(steps[0].does)
	screen = first
	for _, step := range steps[1:] {
		verb, _, _ := strings.Cut(step.does, " ")
		if verb == view.SubmitGiveUp {
			screen = player.GiveUp(first)
			continue
		}
		control := view.ParseID(first.Controls()[0].CustomID).To(verb)
		screen = player.Press(withButton(screen, control.String()), "it")
	}
	return player, screen
}

// tryControls uses one control of each verb of a screen, each in a game of its own, and returns the forms that open.
func (v *tourist) tryControls(steps []step, screen *message) (forms []*standin.Modal) {
	tried := map[string]bool{}
	for i, control := range screen.Controls() {
		verb := view.ParseID(control.CustomID).Verb
		if tried[verb] {
			continue
		}
		tried[verb] = true
		player, fresh := v.visit(steps)
		controls := fresh.Controls()
		if i >= len(controls) || controls[i].Disabled {
			continue
		}
		var choice string
		options := controls[i].Options
		if len(options) > 0 {
			choice = options[len(options)-1].Value
		}
		x, err := v.discord.Press(player.User, fresh, controls[i].CustomID, choice)
		require.NoError(v.t, err)
		response := x.Wait()
		require.Empty(v.t, response.Failure, control.CustomID)
		if response.Modal != nil {
			forms = append(forms, response.Modal)
		}
	}
	return forms
}

// takeTour returns each screen by its name, and the forms of all.
func takeTour(p *parlor, language view.Language) (screens map[string]*message, forms []*standin.Modal) {
	v := &tourist{parlor: p, language: language}
	screens = map[string]*message{}
	var steps []step
	for _, next := range append(tour(), step{name: "settings", does: "/settings hour:9"}) {
		if strings.HasPrefix(next.does, "/") {
			steps = nil
		}
		steps = append(steps, next)
		_, screens[next.name] = v.visit(steps)
		forms = append(forms, v.tryControls(steps, screens[next.name])...)
	}
	return screens, forms
}

// The stand-in fails the test if a command, a screen or a form breaks one of Discord's limits.
// The test has subtests because it must not run beside others, which would see its language.
func TestALongerLanguageThatIsNotLatinIsSafeToAdd(t *testing.T) {
	t.Cleanup(locale.Add(madeUpFiles(t)))

	t.Run("every screen and form", func(t *testing.T) {
		play(t, func(t *testing.T, p *parlor) {
			screens, forms := takeTour(p, madeUp)
			for name, screen := range screens {
				assert.Regexp(t, `\p{Georgian}`, screen.Text(), name)
			}
			assert.GreaterOrEqual(t, len(forms), 5)
			for _, form := range forms {
				assert.Regexp(t, `\p{Georgian}`, form.Title)
			}
			assert.NotContains(t, p.output.String(), "level=ERROR")
		})
	})

	t.Run("lessons", func(t *testing.T) {
		play(t, func(t *testing.T, p *parlor) {
			player := p.player(standin.User{ID: "9000", Name: "Visitor", Locale: madeUp})
			help := player.Type("/help")
			for _, command := range []string{"mines", "guess", "race"} {
				// Each control of a lesson leads to a screen whose controls are tried in turn.
				ids := []string{view.ID{Command: command, Game: view.NoGame, Verb: view.Teach}.String()}
				on := help
				for i := 0; i < len(ids); i++ {
					on = player.Press(withButton(on, ids[i]), "it")
					assert.Regexp(t, `\p{Georgian}`, on.Text(), ids[i])
					for _, control := range on.Controls() {
						if view.ParseID(control.CustomID).Verb == view.Teach && !control.Disabled &&
							!slices.Contains(ids, control.CustomID) {
							ids = append(ids, control.CustomID)
						}
					}
				}
				assert.Greater(t, len(ids), 3, command)
			}
		})
	})

	t.Run("a day and a match to their ends", func(t *testing.T) {
		play(t, func(t *testing.T, p *parlor) {
			ada, bob := p.moderator, p.bob
			ada.Locale = madeUp
			ada.Type("/settings channel:#lobby")
			screens := []*message{ada.Type("/mines opponent:@Bob"), ada.In(Garden).Type("/match at:in 2h")}
			for _, command := range []string{"mines", "guess", "race"} {
				end := ada.GiveUp(ada.Type("/" + command + " daily:true"))
				screens = append(screens, end, ada.Press(end, translate("Share")), ada.Type("/daily"))
			}
			challenge := ada.Type("/match opponent:@Bob rounds:1")
			round := bob.Press(challenge, "join")
			screens = append(screens, challenge, round, ada.GiveUp(ada.Press(round, "play")))
			p.playRound(bob, round, 1)
			p.pass(2*time.Minute, time.Minute)
			screens = append(screens, p.discord.Current(round), p.posts(Lobby)[0])
			for _, screen := range screens {
				assert.Regexp(t, `\p{Georgian}`, screen.Text())
			}
			assert.NotRegexp(t, "WARN|ERROR", p.output.String())
		})
	})

	t.Run("a month, a plural and a squad", func(t *testing.T) {
		play(t, func(t *testing.T, p *parlor) {
			player := p.player(standin.User{ID: "9000", Name: "Visitor", Locale: madeUp})
			Says(t, player.Type("/leaderboard"), translate("May 2026"))
			assert.Equal(t, translate("**5** points"), render.Plain(madeUp, view.Say("points", "Count", 5)))
			Says(t, player.Type("/race squad:"+translate("Archmage + 4 humans")), "660 $", translate("4 humans"))
			x, err := p.discord.Complete(player.User, Lobby, "/race squad:orc, elf")
			require.NoError(t, err)
			assert.NotEmpty(t, x.Wait().Choices)
		})
	})
}

// Cutting is for languages that nobody here can shorten. It must not hide that a sentence of ours is too long.
func TestNoCommandOrFormIsCutInOurOwnLanguages(t *testing.T) {
	t.Parallel()
	Long(t)
	for _, language := range []view.Language{"en", "de"} {
		t.Run(string(language), func(t *testing.T) {
			play(t, func(t *testing.T, p *parlor) {
				_, forms := takeTour(p, language)
				for _, form := range forms {
					assert.NotContains(t, form.Title, "…")
					for _, field := range form.Components {
						assert.NotContains(t, field.Caption()+field.Description, "…")
					}
				}
				assert.NotContains(t, fmt.Sprint(p.discord.Commands()), "…")
			})
		})
	}
}
