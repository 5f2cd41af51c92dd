package bot

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

const serversWithPosts = 2500

func (p *parlor) furnishServer(number int) standin.Channel {
	channel := standin.Channel{ID: strconv.Itoa(1e18 + number), Server: strconv.Itoa(2e18 + number), Name: "here"}
	p.discord.Furnish([]standin.Channel{channel})
	return channel
}

func (p *parlor) timeButton(player Player, m *message) time.Duration {
	response := player.Tap(m, "it").Wait()
	require.Equal(p.t, standin.Updated, response.Answer)
	return response.Took
}

// timeMark has a new player mark a cell, or take the last one's mark away.
func (p *parlor) timeMark(board *message, number int) time.Duration {
	id := "mines:" + gameOf(board) + []string{":mark:A1", ":unmark:A1"}[number%2]
	return p.timeButton(p.player(standin.User{ID: strconv.Itoa(number + 1e6)}), withButton(board, id))
}

// slowestPercent returns the 99th percentile in milliseconds.
func slowestPercent(waits []time.Duration) float64 {
	slices.Sort(waits)
	return waits[len(waits)*99/100].Seconds() * 1000
}

// BenchmarkPosts has 2,500 servers choose one hour, while one player presses on.
func BenchmarkPosts(b *testing.B) {
	p := inRealTime(b, standin.Options{Schema: NoSchema, History: 3}).start()
	for i := range serversWithPosts {
		channel := p.furnishServer(i)
		manager := p.player(standin.User{ID: channel.ID, Permissions: standin.ManageServer})
		manager.In(channel).Type("/settings channel:#here hour:13")
	}
	board := p.ada.Type("/mines")
	p99 := func(while func(presses int) bool) float64 {
		var waits []time.Duration
		for ; while(len(waits)); time.Sleep(20 * time.Millisecond) {
			waits = append(waits, p.timeMark(board, len(waits)))
		}
		return slowestPercent(waits)
	}
	b.ReportMetric(p99(func(presses int) bool { return presses < 500 }), "p99-ms-before")
	began := time.Now()
	p.clock.Advance(time.Hour)
	posting := func(int) bool { return p.discord.Requests(standin.ChatMessage) < serversWithPosts }
	b.ReportMetric(p99(posting), "p99-ms-meanwhile")
	b.ReportMetric(time.Since(began).Seconds(), "s")
	p.stop()
	assert.Equal(b, serversWithPosts, p.count(`settings WHERE state LIKE '%"posted_days"%'`))
	assert.Equal(b, serversWithPosts, p.discord.Requests(standin.ChatMessage))
	assert.Zero(b, p.discord.RateLimited())
}

// A finisher is one press away from a daily's result.
type finisher struct {
	Player
	lock, post *message
	finished   time.Time
}

// copyPosts gives each server a post that fills. To send them all would take a minute, which BenchmarkPosts measures.
func (p *parlor) copyPosts() (channels []standin.Channel, posts []*message) {
	p.moderator.Type("/settings channel:#garden")
	original, today := p.posts(Garden)[0], score.DayOf(Noon)
	for i := range serversWithPosts {
		channel, post := p.furnishServer(i), *original
		post.ID, post.Channel = strconv.Itoa(3e18+i), channel.ID
		p.discord.Restore(channel, &post)
		settings := store.Settings{Channel: channel.ID, Changed: Noon}
		settings.PostedDays = []score.Day{today}
		settings.Live = &store.LivePost{Channel: channel.ID, Message: post.ID, Day: today}
		state, err := json.Marshal(settings)
		require.NoError(p.t, err)
		p.exec(`INSERT INTO settings (server_id, version, state) VALUES ($1, 1, $2)`, channel.Server, string(state))
		channels, posts = append(channels, channel), append(posts, &post)
	}
	return channels, posts
}

func (p *parlor) seatFinishers(count int) (finishers []finisher) {
	channels, posts := p.copyPosts()
	random := rand.New(rand.NewPCG(1, 2))
	for i := range count {
		server, id := random.IntN(len(channels)), strconv.Itoa(i+5e6)
		player := p.player(standin.User{ID: id, Name: "P" + id}).In(channels[server])
		lock := player.Type("/guess daily:true")
		keypad, code := view.ParseID(lock.Controls()[0].CustomID), p.code(lock)
		lock = player.Press(withButton(lock, keypad.To("draft", code).String()), "it")
		lock = withButton(lock, keypad.To("enter", code).String())
		finishers = append(finishers, finisher{Player: player, lock: lock, post: posts[server]})
	}
	return finishers
}

// BenchmarkPostsFill has 20 results a second come in among 2,500 servers with a post each.
// Only the middle part is in real time, when results and edits both flow: the first minute has no edits yet
// and is hurried through, and the last has no more results and passes at twice the speed.
func BenchmarkPostsFill(b *testing.B) {
	const every, hurried, timed = time.Second / 20, 1300, 800
	p := inRealTime(b, standin.Options{Schema: NoSchema}).start()
	finishers, board := p.seatFinishers(hurried+timed), p.ada.Type("/mines")
	var unseen []finisher
	finish := func(f finisher) time.Duration {
		f.finished = p.clock.Now()
		unseen = append(unseen, f)
		return p.timeButton(f.Player, f.lock)
	}
	var longestLag time.Duration
	lookAtPosts := func() {
		unseen = slices.DeleteFunc(unseen, func(f finisher) bool {
			lag := p.clock.Since(f.finished)
			longestLag = max(longestLag, lag)
			return lag > time.Minute && strings.Contains(p.discord.Current(f.post).Text(), f.Name)
		})
		require.Less(b, longestLag, 2*time.Minute)
	}
	for _, f := range finishers[:hurried] {
		p.clock.Advance(every)
		finish(f)
	}
	require.Equal(b, hurried, p.count("stars WHERE place <> $1", score.Everywhere))

	var results, marks []time.Duration
	began, clockBegan := time.Now(), p.clock.Now()
	for i, f := range finishers[hurried:] {
		time.Sleep(time.Until(began.Add(time.Duration(i) * every)))
		p.clock.Advance(time.Since(began) - p.clock.Since(clockBegan))
		results, marks = append(results, finish(f)), append(marks, p.timeMark(board, i))
		lookAtPosts()
	}
	b.ReportMetric(timed/time.Since(began).Seconds(), "results/s")
	for len(unseen) > 0 {
		time.Sleep(every)
		p.clock.Advance(2 * every)
		lookAtPosts()
	}
	b.ReportMetric(slowestPercent(results), "p99-ms-result")
	b.ReportMetric(slowestPercent(marks), "p99-ms-mark")
	b.ReportMetric(longestLag.Seconds(), "s-longest-lag")
	b.ReportMetric(float64(p.discord.Requests(standin.MessageEdit)), "edits")
	assert.Zero(b, p.discord.RateLimited())
}
