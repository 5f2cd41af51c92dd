package standin

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	ada   = User{ID: "1", Name: "Ada"}
	lobby = Channel{ID: "10", Server: "20"}
)

// A rig is a stand-in, and a bot that the test writes request by request.
type rig struct {
	*Discord
	t     *testing.T
	clock *clockwork.FakeClock
}

func newRig(t *testing.T, options Options) rig {
	clock := clockwork.NewFakeClock()
	options.Clock = clock
	d, err := Start(options)
	require.NoError(t, err)
	t.Cleanup(d.Close)
	r := rig{d, t, clock}
	require.Empty(t, r.register(`{"name":"go","description":"d","options":[
		{"type":3,"name":"text","description":"d"},{"type":4,"name":"n","description":"d"},{"type":5,"name":"on","description":"d"},
		{"type":6,"name":"who","description":"d"},{"type":3,"name":"size","description":"d","choices":[{"name":"Big","value":"l"}]}]}`))
	return r
}

// request returns the body of a failure, or "".
func (r rig) request(method, path, payload string, files ...string) string {
	body, contentType := bytes.NewBufferString(payload), "application/json"
	if len(files) > 0 {
		body.Reset()
		form := multipart.NewWriter(body)
		_ = form.WriteField("payload_json", payload)
		for i, data := range files {
			part, _ := form.CreateFormFile(fmt.Sprintf("files[%d]", i), "b.png")
			_, _ = io.WriteString(part, data)
		}
		_ = form.Close()
		contentType = form.FormDataContentType()
	}
	request, err := http.NewRequest(method, r.URL+"/api/v10"+path, body)
	require.NoError(r.t, err)
	request.Header = http.Header{"Content-Type": {contentType}, "Authorization": {"Bot " + r.Token}}
	response, err := http.DefaultClient.Do(request)
	require.NoError(r.t, err)
	defer response.Body.Close()
	if response.StatusCode < 300 {
		return ""
	}
	failure, _ := io.ReadAll(response.Body)
	return string(failure)
}

func (r rig) register(command string) string {
	return r.request(http.MethodPut, "/applications/"+r.Bot.ID+"/commands", "["+command+"]")
}

func (r rig) command() *Exchange {
	x, err := r.Command(ada, lobby, "/go")
	require.NoError(r.t, err)
	return x
}

func (r rig) reply(x *Exchange, answer int, data string, files ...string) string {
	return r.request(http.MethodPost, "/interactions/"+x.id+"/"+x.token+"/callback",
		fmt.Sprintf(`{"type":%d,"data":{%s}}`, answer, data), files...)
}

func (r rig) patch(x *Exchange, data string, files ...string) string {
	return r.request(http.MethodPatch, "/webhooks/"+r.Bot.ID+"/"+x.token+"/messages/@original", "{"+data+"}", files...)
}

func long(n int) string { return `"` + strings.Repeat("ü", n) + `"` }

// many joins n copies, each with its own number for #.
func many(n int, pattern string) string {
	var copies []string
	for i := range n {
		copies = append(copies, strings.ReplaceAll(pattern, "#", fmt.Sprint(i)))
	}
	return strings.Join(copies, ",")
}

const aButton = `{"type":2,"style":2,"label":"b","custom_id":"#"}`

func row(controls string) string { return `{"type":1,"components":[` + controls + `]}` }

func inRow(controls string) string { return `"components":[` + row(controls) + `]` }

func v2(components string) string { return `"flags":32768,"components":[` + components + `]` }

func embed(keys string) string { return `"embeds":[{` + keys + `}]` }

func selectOf(keys string) string { return inRow(`{"type":3,"custom_id":"s",` + keys + `}`) }

func TestMessageLimits(t *testing.T) {
	r := newRig(t, Options{})
	const text = `{"type":10,"content":"x"}`
	assert.Empty(t, r.reply(r.command(), Posted, `"content":`+long(2000)))
	assert.Empty(t, r.reply(r.command(), Posted, v2(many(40, text))))
	refused := [][2]string{
		{`"content":` + long(2001), "content: 2001"},
		{`"content":" "`, "cannot be empty"},
		{`"contents":"x"`, "unknown field"},
		{`"content":"x","flags":1`, "flags"},
		{`"components":[` + many(6, row(aButton)) + `]`, "action rows: 6"},
		{inRow(many(6, aButton)), "components of a row: 6"},
		{inRow(""), "components of a row: 0"},
		{inRow(text), "cannot be in a row"},
		{inRow(aButton + `,{"type":3,"custom_id":"s","options":[{"label":"l","value":"v"}]}`), "cannot share"},
		{
			inRow(aButton + `,{"type":2,"style":2,"label":"b","custom_id":"#","disabled":true}`),
			"custom ids must be distinct",
		},
		{inRow(`{"type":2,"style":2,"label":"b","custom_id":` + long(101) + `}`), "custom_id: 101"},
		{inRow(`{"type":2,"style":2,"label":"b"}`), "custom_id: 0"},
		{inRow(`{"type":2,"style":2,"custom_id":"a"}`), "a label or an emoji"},
		{inRow(`{"type":2,"style":7,"label":"b","custom_id":"a"}`), "button style"},
		{inRow(`{"type":2,"style":2,"custom_id":"a","label":` + long(81) + `}`), "button label: 81"},
		{selectOf(`"options":[` + many(26, `{"label":"l","value":"#"}`) + `]`), "options: 26"},
		{selectOf(`"options":[` + many(2, `{"label":"l","value":"v"}`) + `]`), "option values must be distinct"},
		{selectOf(`"options":[{"value":"v","label":` + long(101) + `}]`), "option label: 101"},
		{selectOf(`"options":[{"label":"l","value":` + long(101) + `}]`), "option value: 101"},
		{selectOf(`"options":[{"label":"l","value":"v","description":` + long(101) + `}]`), "option description: 101"},
		{selectOf(`"placeholder":` + long(151)), "select placeholder: 151"},
		{`"embeds":[` + many(11, `{"title":"t"}`) + `]`, "embeds: 11"},
		{embed(`"title":` + long(257)), "embed title: 257"},
		{embed(`"description":` + long(4097)), "embed description: 4097"},
		{embed(`"author":{"name":` + long(257) + `}`), "embed author: 257"},
		{embed(`"footer":{"text":` + long(2049) + `}`), "embed footer: 2049"},
		{embed(`"fields":[` + many(26, `{"name":"n","value":"v"}`) + `]`), "embed fields: 26"},
		{embed(`"fields":[{"value":"v","name":` + long(257) + `}]`), "field name: 257"},
		{embed(`"fields":[{"name":"n","value":` + long(1025) + `}]`), "field value: 1025"},
		{embed(`"image":{"url":"attachment://a.png"}`), "not attached"},
		{`"embeds":[` + many(2, `{"description":`+long(3001)+`}`) + `]`, "embeds together: 6002"},
		{`"components":[` + text + `]`, "without the Components V2 flag"},
		{v2(text) + `,"content":""`, "no content or embeds"},
		{v2(many(39, text) + "," + row(aButton)), "components: 41"},
		{v2(many(2, `{"type":10,"content":`+long(2001)+`}`)), "text displays together: 4002"},
		{v2(aButton), "cannot stand by itself"},
		{v2(`{"type":12,"items":[{"media":{"url":"attachment://a.png"}}]}`), "not attached"},
		{v2(`{"type":12,"items":[{"media":{"url":"x"},"description":` + long(1025) + `}]}`), "alt text: 1025"},
		{`"attachments":[{"id":"0","filename":"b.png"}]`, "neither uploaded"},
		{`"attachments":[{"id":0,"filename":"b.png"}]`, "cannot unmarshal number"},
	}
	for _, c := range refused {
		assert.Contains(t, r.reply(r.command(), Posted, c[0]), c[1])
	}
	assert.Len(t, r.Refusals(), len(refused))
	assert.Contains(t, r.reply(r.command(), Posted, "", slices.Repeat([]string{"x"}, 11)...), "files: 11")
	assert.Contains(t, r.reply(r.command(), Posted, "", strings.Repeat("x", 10<<20+1)), "bytes of a file")
}

const anInput = `{"type":18,"label":"l","component":{"type":4,"style":1,"custom_id":"#"}}`

func modalOf(components string) string {
	return `"custom_id":"m","title":"t","components":[` + components + `]`
}

func TestModalLimits(t *testing.T) {
	r := newRig(t, Options{})
	field := func(keys string) string {
		return modalOf(`{"type":18,"label":"l","component":{"custom_id":"f",` + keys + `}}`)
	}
	for data, want := range map[string]string{
		modalOf(many(6, anInput)):                                               "components of a modal: 6",
		modalOf(anInput) + `,"title":` + long(46):                               "modal title: 46",
		modalOf(strings.Replace(anInput, `"l"`, long(46), 1)):                   "field label: 46",
		modalOf(row(`{"type":4,"style":1,"custom_id":"f"}`)):                    "holds labels",
		field(`"type":4,"style":1,"label":""`):                                  "no label of its own",
		field(`"type":4,"style":1,"max_length":2,"value":"abc"`):                "text input value: 3",
		field(`"type":4,"style":1,"placeholder":` + long(101)):                  "text input placeholder: 101",
		field(`"type":21,"options":[{"label":"l","value":"v"}]`):                "options: 1",
		field(`"type":21,"options":[` + many(11, `{"value":"#"}`) + `]`):        "options: 11",
		field(`"type":3,"disabled":true,"options":[{"label":"l","value":"v"}]`): "disabled select",
		field(`"type":2`): "holds a text input",
	} {
		assert.Contains(t, r.reply(r.command(), Opened, data), want)
	}
}

func TestCommandLimits(t *testing.T) {
	r := newRig(t, Options{})
	with := func(options string) string { return `{"name":"a","description":"d","options":[` + options + `]}` }
	choices := func(n int) string {
		return `{"type":3,"name":"o#","description":"d","choices":[` + many(n,
			`{"value":"#","name":`+long(100)+`}`) + `]}`
	}
	for command, want := range map[string]string{
		`{"name":"Big","description":"d"}`:                                                    "lower-case",
		`{"name":` + long(33) + `,"description":"d"}`:                                         "lower-case",
		`{"name":"a","description":""}`:                                                       "description: 0",
		`{"name":"a","description":"d","description_localizations":{"de":` + long(101) + `}}`: "description: 101",
		`{"name":"a","description":"d","integration_types":[1]}`:                              "user installs",
		many(2, with("")): "command names must be distinct",
		with(many(26, `{"type":3,"name":"o#","description":"d"}`)):                                              "options of a command: 26",
		with(`{"type":3,"name":"a","description":"d"},{"type":3,"name":"b","description":"d","required":true}`): "required options come first",
		with(many(1, choices(26))): "choices: 26",
		with(many(4, choices(25))): "characters of a command",
	} {
		assert.Contains(t, r.register(command), want)
	}
}

func TestCommandLines(t *testing.T) {
	r := newRig(t, Options{})
	r.Introduce(ada)
	x, err := r.Command(ada, lobby, "/go text:Night Elves: 1.000 n: -4 on:True who:@ada size:big")
	require.NoError(t, err)
	values := object{}
	for _, option := range x.event["data"].(object)["options"].([]object) {
		values[option["name"].(string)] = option["value"]
	}
	assert.Equal(t, object{"text": "Night Elves: 1.000", "n": int64(-4), "on": true, "who": "1", "size": "l"}, values)
	for _, line := range []string{
		"/stop", "/go 5", "/go n:1.5", "/go n:9007199254740992", "/go on:maybe",
		"/go who:@bob", "/go size:xl", "/go n:1 n:2",
	} {
		_, err := r.Command(ada, lobby, line)
		require.Error(t, err, line)
	}
}

func TestWhichAnswerFitsAndWhen(t *testing.T) {
	r := newRig(t, Options{})
	late := r.command()
	assert.Contains(t, r.reply(late, Updated, `"content":"x"`), "does not fit")
	assert.Contains(t, r.reply(late, Acknowledged, ""), "does not fit")
	assert.Contains(t, r.patch(late, `"content":"x"`), "10015")

	opener := r.command()
	require.Empty(t, r.reply(opener, Opened, modalOf(anInput)))
	_, err := r.Submit(opener, nil)
	require.ErrorContains(t, err, "required")
	submit, err := r.Submit(opener, map[string]string{"#": "x"})
	require.NoError(t, err)
	assert.Contains(t, r.reply(submit, Opened, modalOf(anInput)), "does not fit")
	assert.Contains(t, r.reply(submit, Updated, `"content":"x"`), "does not fit", "no component opened the modal")
	assert.Empty(t, r.reply(submit, Posted, `"content":"x"`))
	assert.Contains(t, r.reply(submit, Posted, `"content":"x"`), "40060")

	assert.Contains(t, late.Wait().Failure, "does not fit")
	assert.Contains(t, r.reply(late, Posted, `"content":"x"`), "10062")
}

func TestEdits(t *testing.T) {
	r := newRig(t, Options{})
	x := r.command()
	require.Empty(t, r.reply(x, Posted,
		`"content":"<@1> @everyone","allowed_mentions":{"parse":[]},`+inRow(aButton), "old"))
	posted := x.Wait().Message
	assert.Empty(t, posted.Pinged)

	require.Empty(t, r.patch(x, "", "new"))
	assert.Len(t, r.Current(posted).Files, 2, "files pile up without a list")
	assert.Equal(t, []string{"1", "everyone"}, r.Current(posted).Pinged, "an edit forgets allowed_mentions")
	assert.Len(t, r.Current(posted).Controls(), 1)
	require.Empty(t, r.patch(x, `"attachments":[{"id":"0","filename":"b.png"}]`, "newest"))
	assert.Equal(t, "newest", string(r.Current(posted).Files[0].Data))
	for range 3 {
		require.Empty(t, r.patch(x, `"attachments":[]`))
	}
	assert.Contains(t, r.patch(x, ""), "retry_after")
	r.clock.Advance(2 * time.Second)
	r.Delete(posted)
	assert.Contains(t, r.patch(x, ""), "10008")
	r.clock.Advance(tokenLife)
	assert.Contains(t, r.patch(x, ""), "50027")

	x = r.command()
	require.Empty(t, r.reply(x, Posted, v2(row(aButton))))
	assert.Contains(t, r.patch(x, inRow(aButton)), "cannot be removed")
}

func TestHistoryIsBoundedAndPrivateMessagesArePrivate(t *testing.T) {
	r := newRig(t, Options{History: 3})
	for range 4 {
		require.Empty(t, r.reply(r.command(), Posted, `"content":"x"`))
	}
	x := r.command()
	require.Empty(t, r.reply(x, Posted, `"flags":64,`+inRow(aButton)))
	assert.Len(t, r.Messages(ada, lobby), 4)
	assert.Len(t, r.Messages(User{ID: "2"}, lobby), 3, "a private message pushes no public one out")
	_, err := r.Press(User{ID: "2"}, x.Wait().Message, "#", "")
	require.Error(t, err)
}

func TestChatMessagesNeedPermissions(t *testing.T) {
	r := newRig(t, Options{})
	said, err := r.Say(ada, lobby, "hi")
	require.NoError(t, err)
	post := func(data string) string { return r.request(http.MethodPost, "/channels/10/messages", "{"+data+"}") }
	r.Grant(ViewChannel | SendMessages)
	assert.Empty(t, post(`"content":"x"`))
	assert.Contains(t, post(embed(`"title":"t"`)), "50013")
	assert.Contains(t, post(`"content":"x","message_reference":{"message_id":"`+said.ID+`"}`), "50013")
	assert.Contains(t, post(`"content":"x","flags":64`), "can be private")
}

func TestAMessageNamesAHundredUsersToPingAtMost(t *testing.T) {
	r := newRig(t, Options{})
	pinging := func(users int) string {
		list := strings.TrimSuffix(strings.Repeat(`"1",`, users), ",")
		return r.reply(r.command(), Posted, `"content":"x","allowed_mentions":{"users":[`+list+`]}`)
	}
	assert.Empty(t, pinging(100))
	assert.Contains(t, pinging(101), "100 users")
}

func TestGatewayRefusals(t *testing.T) {
	r := newRig(t, Options{})
	r.SetGatewayPolicy(GatewayPolicy{RefuseMessageContent: true, IdentifyGap: 5 * time.Second})
	answerTo := func(op int, keys string) string {
		conn, _, err := websocket.DefaultDialer.Dial(r.socketURL("/gateway/"), nil) //nolint:bodyclose // An upgrade has none.
		require.NoError(t, err)
		defer conn.Close()
		require.NoError(t, conn.WriteJSON(packet{
			Op: op, Data: json.RawMessage(`{"token":"` + r.Token + `"` + keys + `}`),
		}))
		_, _, _ = conn.ReadMessage()
		_, answer, err := conn.ReadMessage()
		return fmt.Sprint(string(answer), err)
	}
	assert.Contains(t, answerTo(opIdentify, `,"token":"wrong"`), "4004")
	assert.Contains(t, answerTo(opIdentify, `,"shard":[2,2]`), "4010")
	assert.Contains(t, answerTo(opIdentify, `,"intents":32768`), "4014")
	assert.Contains(t, answerTo(opIdentify, ""), "READY")
	assert.Contains(t, answerTo(opIdentify, ""), `"op":9`, "too soon after the last")
	assert.Contains(t, answerTo(opResume, ""), `"op":9`)
	assert.Contains(t, r.Refusals()[0], "resume_gateway_url")
	r.SetGatewayPolicy(GatewayPolicy{Spent: dailyIdentifies})
	assert.Contains(t, answerTo(opIdentify, ""), "4004")
}
