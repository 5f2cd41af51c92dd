package bot

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func (p *parlor) postedDates(channel standin.Channel) (dates []string) {
	for _, post := range p.posts(channel) {
		dates = append(dates, regexp.MustCompile(`\d{4}-\d\d-\d\d`).FindString(post.Embeds[0].Title))
	}
	return dates
}

// postHere sets the post up where a manager is. Its hour has passed, so today's comes at once.
func (p *parlor) postHere(channel standin.Channel) *message {
	p.moderator.In(channel).Type("/settings channel:<#" + channel.ID + ">")
	posts := p.posts(channel)
	require.Len(p.t, posts, 1)
	return posts[0]
}

// filled returns a post as it stands two minutes later.
func (p *parlor) filled(post *message) *message {
	p.pass(2*time.Minute, 30*time.Second)
	return p.discord.Current(post)
}

func TestThePostFillsAtMostOnceAMinuteAndPingsOnce(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.moderator.Type("/settings role:@players")
		post := p.postHere(Garden)
		Says(t, post, "Nobody has finished")
		p.crackDaily(p.ada, 1)
		p.solve(p.bob, p.blunder(p.bob, p.bob.Type("/guess daily:true")), 20)
		p.winDaily(p.ada, 38)
		p.german.Type("/guess daily:true")
		assert.Zero(t, p.discord.Current(post).Edits)

		p.restart()
		post = p.filled(post)
		Says(t, post, "★★★ ★★★ ——— Ada\n-# ——— ★★☆ ——— Bob", "Season: 🥇\u00a0Ada\u00a0**6**")
		assert.NotContains(t, post.Text(), "Jo", "who has only begun")
		assert.Equal(t, 1, p.filled(post).Edits)
		assert.Equal(t, 1, p.discord.Requests(standin.ChatMessage))
	})
}

func TestSteadyResultsKeepNoEditWaitingAndThePostListsTwenty(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		post := p.start().postHere(Garden)
		for i := range 22 {
			p.crackDaily(p.player(standin.User{ID: strconv.Itoa(900 + i), Name: fmt.Sprint("P", i)}), 15)
			if i >= 8 {
				Says(t, p.discord.Current(post), fmt.Sprint("— P", i-8))
			}
		}
		post = p.filled(post)
		assert.Equal(t, 20, strings.Count(post.Text(), "★★★"))
		Says(t, post, "P19\n-# and 2 more")
		assert.LessOrEqual(t, post.Edits, 6)
	})
}

func TestAPostAtMidnightLeavesTheOldOneItsLastResults(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.moderator.Type("/settings hour:0")
		old := p.postHere(Garden)
		p.clock.Advance(12*time.Hour - 30*time.Second)
		p.crackDaily(p.ada, 1)
		p.clock.Advance(29 * time.Second)
		p.crackDaily(p.bob, 1)
		old = p.filled(old)
		Says(t, old, "2026-05-01", "— Ada")
		assert.NotContains(t, old.Text(), "— Bob")
		assert.Equal(t, 1, old.Edits)
		Says(t, p.posts(Garden)[1], "2026-05-02", "Yesterday: **Ada**", "— Bob")
	})
}

func TestThePostFollowsAStrikeABlockAndForgetMe(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		post := p.postHere(Garden)
		for _, player := range []Player{p.ada, p.bob, p.german} {
			p.crackDaily(player, 1)
		}
		Says(t, p.filled(post), "Ada", "Bob", "Jo")
		p.moderator.Press(p.moderator.Press(p.moderator.Type("/stats player:@Ada"), "Strike"), "Strike")
		assert.NotContains(t, p.filled(post).Text(), "Ada")
		blocked := p.moderator.Press(p.moderator.Type("/stats player:@Bob"), "Block")
		assert.NotContains(t, p.filled(post).Text(), "Bob")
		p.moderator.Press(blocked, "Unblock")
		Says(t, p.filled(post), "Bob")
		p.forget(p.bob.In(Abroad))
		assert.NotContains(t, p.filled(post).Text(), "Bob")
	})
}

func TestADeletedPostOrALostPermissionStopsOnlyThatPostsEdits(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(*parlor, *message){
		"deleted":    func(p *parlor, post *message) { p.discord.Delete(post) },
		"permission": func(p *parlor, _ *message) { p.discord.GrantIn(Garden, 0) },
	} {
		t.Run(name, func(t *testing.T) {
			play(t, func(t *testing.T, p *parlor) {
				lost, other := p.postHere(Garden), p.postHere(Abroad)
				lose(p, lost)
				p.crackDaily(p.ada, 1)
				p.crackDaily(p.german.In(Abroad), 1)
				Says(t, p.filled(other), "Jo")
				p.crackDaily(p.bob, 1)
				p.filled(other)
				assert.Equal(t, 2, p.discord.Requests(standin.MessageEdit), "one try at the lost post")
				assert.Equal(t, 2, p.discord.Requests(standin.ChatMessage), "it stays away until tomorrow")
				Says(t, p.moderator.Type("/settings"), "next daily post comes")

				p.discord.GrantIn(Garden, -1)
				p.pass(day, day)
				p.crackDaily(p.german, 1)
				posts := p.posts(Garden)
				Says(t, p.filled(posts[len(posts)-1]), "2026-05-02", "Yesterday: **Ada and Bob**", "— Jo")
			})
		})
	}
}

func TestAFailedEditIsTriedAgain(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		post := p.postHere(Lobby)
		p.nth(standin.MessageEdit, func(int, standin.Request) standin.Fault { return standin.Fault{Status: 500} })
		p.crackDaily(p.ada, 1)
		assert.Zero(t, p.filled(post).Edits)
		p.discord.Inject(nil)
		Says(t, p.filled(post), "Ada")
	})
}

// promisedPost returns when /settings says that the next post comes.
func promisedPost(t *testing.T, settings *message) time.Time {
	found := regexp.MustCompile(`next daily post comes <t:(\d+)`).FindStringSubmatch(settings.Text())
	require.NotNil(t, found, settings.Text())
	seconds, err := strconv.ParseInt(found[1], 10, 64)
	require.NoError(t, err)
	return time.Unix(seconds, 0)
}

func TestSettingsSaysTrulyWhenThePostComesAfterEachChange(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for i, change := range []string{
			"channel:#garden hour:19", "timezone:America/New_York", "hour:3", "timezone:Pacific/Pago_Pago",
			"hour:23 timezone:Pacific/Kiritimati", "timezone:Asia/Kathmandu",
		} {
			promised := promisedPost(t, p.moderator.Type("/settings "+change))
			p.clock.Advance(p.clock.Until(promised) - time.Second)
			require.Len(t, p.posts(Garden), i, change)
			p.clock.Advance(time.Second)
			require.Len(t, p.posts(Garden), i+1, change)
		}
		for i, date := range p.postedDates(Garden) {
			assert.Equal(t, Noon.AddDate(0, 0, i).Format(time.DateOnly), date)
		}
	})
}

func TestThePostRestsAsSettingsSaysAndADailyWakesIt(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.postHere(Garden)
		p.pass(13*day, 13*day)
		Says(t, p.moderator.Type("/settings"), "next daily post comes")
		p.pass(day, day)
		Says(t, p.moderator.Type("/settings"), "rests")
		p.pass(day+11*time.Hour+30*time.Minute, day+11*time.Hour+30*time.Minute)
		assert.Equal(t, []string{"2026-05-01", "2026-05-14", "2026-05-15"}, p.postedDates(Garden))
		p.crackDaily(p.ada, 1)
		assert.Contains(t, p.postedDates(Garden), "2026-05-16")
	})
}

func TestALongOutageAndThenAFailedReadLoseNoPost(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.moderator.Type("/settings channel:#lobby hour:13")
		p.nth(standin.ChatMessage, func(int, standin.Request) standin.Fault { return standin.Fault{Status: 500} })
		p.clock.Advance(time.Hour)
		p.pass(45*time.Minute, time.Minute)
		time.Sleep(time.Minute) // The last try ends.
		p.exec(`ALTER TABLE settings RENAME TO elsewhere`)
		p.discord.Inject(nil)
		p.pass(5*time.Minute, time.Minute)
		assert.Contains(t, p.output.String(), "a job failed")
		p.exec(`ALTER TABLE elsewhere RENAME TO settings`)
		p.pass(5*time.Minute, time.Minute)
		p.pass(day, day)
		assert.Equal(t, []string{"2026-05-01", "2026-05-02"}, p.postedDates(Lobby))
	})
}

func TestAFinalRefusalIsNotTriedAgainAndSettingsSaysSo(t *testing.T) {
	t.Parallel()
	for _, refusal := range []standin.Fault{standin.BlockedByAutoMod, standin.SendingDisabled, standin.HarmfulLink} {
		t.Run(strconv.Itoa(refusal.Code), func(t *testing.T) {
			play(t, func(t *testing.T, p *parlor) {
				p.nth(standin.ChatMessage, func(int, standin.Request) standin.Fault { return refusal })
				shown := p.moderator.Type("/settings channel:#lobby")
				p.pass(10*time.Minute, time.Minute)
				assert.Equal(t, 1, p.discord.Requests(standin.ChatMessage))
				p.moderator.Press(shown, "Post now")
				p.pass(10*time.Minute, time.Minute)
				assert.Equal(t, 2, p.discord.Requests(standin.ChatMessage))
				Says(t, p.moderator.Type("/settings"), "refused the last post", strconv.Itoa(refusal.Code))

				p.discord.Inject(nil)
				p.pass(day, day)
				assert.Len(t, p.posts(Lobby), 1)
				assert.NotContains(t, p.moderator.Type("/settings").Text(), "refused")
			})
		})
	}
}
