package standin

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"
)

// A Route is a kind of request, named as in Discord's schemas.
type Route string

// The routes.
const (
	Callback     Route = "interaction_callback"
	Edit         Route = "webhook_edit"
	ChatMessage  Route = "message_create"
	Registration Route = "commands_bulk_overwrite"
	GatewayInfo  Route = "gateway_bot"
)

// An apiError is an answer that a correct bot may get. Any other error is a broken rule.
type apiError struct {
	status     int
	Code       int     `json:"code"`
	Message    string  `json:"message"`
	RetryAfter float64 `json:"retry_after,omitempty"`
	Errors     string  `json:"errors,omitempty"`
}

func (e *apiError) Error() string { return e.Message }

var (
	errUnauthorized       = &apiError{status: 401, Message: "401: Unauthorized"}
	errUnknownMessage     = &apiError{status: 404, Code: 10008, Message: "Unknown Message"}
	errUnknownWebhook     = &apiError{status: 404, Code: 10015, Message: "Unknown Webhook"}
	errUnknownInteraction = &apiError{status: 404, Code: 10062, Message: "Unknown interaction"}
	errAlreadyAnswered    = &apiError{status: 400, Code: 40060, Message: "Interaction has already been acknowledged."}
	errMissingAccess      = &apiError{status: 403, Code: 50001, Message: "Missing Access"}
	errMissingPermissions = &apiError{status: 403, Code: 50013, Message: "Missing Permissions"}
	errInvalidToken       = &apiError{status: 401, Code: 50027, Message: "Invalid Webhook Token"}
	errRateLimited        = &apiError{status: 429, Message: "You are being rate limited.", RetryAfter: 2}
)

// A call is a request with its body read.
type call struct {
	*http.Request
	payload  []byte
	uploads  []File
	exchange *Exchange // of the token in the path, if known
}

func (d *Discord) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /gateway/", d.serveGateway)
	mux.HandleFunc("GET /resume/", d.serveGateway)
	mux.Handle("GET /api/{version}/gateway", d.serve(GatewayInfo, d.gatewayInfo))
	mux.Handle("GET /api/{version}/gateway/bot", d.serve(GatewayInfo, d.gatewayInfo))
	mux.Handle("PUT /api/{version}/applications/{application}/commands", d.serve(Registration, d.register))
	mux.Handle("POST /api/{version}/interactions/{id}/{token}/callback", d.serve(Callback, d.answer))
	mux.Handle("PATCH /api/{version}/webhooks/{application}/{token}/messages/@original", d.serve(Edit, d.editOriginal))
	mux.Handle("POST /api/{version}/channels/{channel}/messages", d.serve(ChatMessage, d.createMessage))
	return mux
}

// serve calls handle under the lock.
func (d *Discord) serve(route Route, handle func(call) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c, err := readCall(w, r)
		if errors.Is(err, io.ErrUnexpectedEOF) || r.Context().Err() != nil {
			return // The bot died or gave up while sending.
		} else if err == nil {
			err = d.schema.check(route, c.payload)
		}
		fault := d.faultFor(route, &c)
		if !fault.before(w, r, d.closed) {
			return
		}
		var response any
		d.mu.Lock()
		if r.PathValue("token") == "" && r.Header.Get("Authorization") != "Bot "+d.Token {
			err = errUnauthorized
		} else if err == nil {
			response, err = handle(c)
		}
		failure := d.judge(route, c.exchange, err)
		d.mu.Unlock()
		fault.after(r, d.closed)
		switch {
		case failure != nil:
			writeJSON(w, failure.status, failure)
		case response == nil:
			w.WriteHeader(http.StatusNoContent)
		default:
			writeJSON(w, http.StatusOK, response)
		}
	}
}

func (d *Discord) judge(route Route, x *Exchange, err error) *apiError {
	if failure, ok := errors.AsType[*apiError](err); ok || err == nil {
		return failure
	}
	d.noteRefusal(fmt.Sprintf("%s: %v", route, err))
	if x != nil && !x.settled() {
		x.outcome.Failure = "the answer was refused: " + err.Error()
	}
	return &apiError{status: 400, Code: 50035, Message: "Invalid Form Body", Errors: err.Error()}
}

func readCall(w http.ResponseWriter, r *http.Request) (c call, err error) {
	c.Request = r
	r.Body = http.MaxBytesReader(w, r.Body, 25<<20)
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		c.payload, err = io.ReadAll(r.Body)
		return c, err
	}
	if err := r.ParseMultipartForm(25 << 20); err != nil {
		return c, err
	}
	c.payload = []byte(r.FormValue("payload_json"))
	for index := range len(r.MultipartForm.File) {
		file, header, err := r.FormFile(fmt.Sprintf("files[%d]", index))
		if err != nil {
			return c, fmt.Errorf("files[%d]: %w", index, err)
		}
		data, _ := io.ReadAll(file) // It is in memory.
		c.uploads = append(c.uploads, File{Name: header.Filename, Data: data})
	}
	return c, nil
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value)
}

// decode refuses unknown keys, which Discord would ignore in silence.
func decode(payload []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(payload))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

func (d *Discord) register(c call) (any, error) {
	if c.PathValue("application") != d.Bot.ID {
		return nil, errMissingAccess
	}
	var commands []Command
	if err := decode(c.payload, &commands); err != nil {
		return nil, err
	}
	if err := checkCommands(commands); err != nil {
		return nil, err
	}
	d.commands = commands
	d.options.OnChange()
	return commands, nil
}

// The answers to an interaction.
const (
	Posted       = 4
	Acknowledged = 6
	Updated      = 7
	Opened       = 9
)

func (d *Discord) answer(c call) (any, error) {
	x := c.exchange
	switch {
	case x == nil || x.id != c.PathValue("id") || x.settled() && x.outcome.Answer == 0:
		return nil, errUnknownInteraction
	case x.settled():
		return nil, errAlreadyAnswered
	}
	var answer struct {
		Type int             `json:"type"`
		Data json.RawMessage `json:"data"`
	}
	if err := decode(c.payload, &answer); err != nil {
		return nil, err
	}
	outcome, err := d.outcomeOf(x, answer.Type, answer.Data, c.uploads)
	if err == nil {
		x.settle(outcome)
	}
	return nil, err
}

func (d *Discord) outcomeOf(x *Exchange, answer int, data []byte, uploads []File) (outcome Outcome, err error) {
	outcome.Answer = answer
	switch {
	case answer == Acknowledged && x.message != "":
		return outcome, nil
	case answer == Opened && x.kind != submitted:
		outcome.Modal = &Modal{}
		if err = decode(data, outcome.Modal); err == nil {
			err = outcome.Modal.check()
		}
		return outcome, err
	case answer != Posted && (answer != Updated || x.message == ""):
		return outcome, fmt.Errorf("answer type %d does not fit this interaction", answer)
	}
	var c change
	if err = decode(data, &c); err != nil {
		return outcome, err
	}
	if answer == Updated {
		outcome.Message, err = d.edit(x.Channel.ID, x.message, c, uploads)
	} else if outcome.Message, err = d.post(Message{Channel: x.Channel.ID, Origin: &Origin{x.id, x.User, x.command}}, c, uploads); err == nil {
		x.message = outcome.Message.ID
	}
	return outcome, err
}

func (d *Discord) editOriginal(c call) (any, error) {
	x, now := c.exchange, d.options.Clock.Now()
	switch {
	case x == nil || now.Sub(x.issued) > tokenLife:
		return nil, errInvalidToken
	case x.outcome.Answer == 0 || c.PathValue("application") != d.Bot.ID:
		return nil, errUnknownWebhook
	}
	x.edits = slices.DeleteFunc(x.edits, func(at time.Time) bool { return now.Sub(at) >= 2*time.Second })
	if len(x.edits) == 5 {
		return nil, errRateLimited
	}
	x.edits = append(x.edits, now)
	var edit change
	if err := decode(c.payload, &edit); err != nil {
		return nil, err
	}
	return d.edit(x.Channel.ID, x.message, edit, c.uploads)
}

func (d *Discord) createMessage(c call) (any, error) {
	channel, known := d.channels[c.PathValue("channel")]
	if !known {
		return nil, errMissingAccess
	}
	var create change
	if err := decode(c.payload, &create); err != nil {
		return nil, err
	}
	if needed := create.needs(channel, c.uploads); d.granted&needed != needed && channel.Server != "" {
		return nil, errMissingPermissions
	}
	if create.Flags&flagEphemeral != 0 {
		return nil, errors.New("only an answer to an interaction can be private")
	}
	m := Message{Channel: channel.ID}
	if to := create.Reference; to != nil && d.find(channel.ID, to.Message) != nil {
		m.ReplyTo = to.Message
	} else if to != nil && (to.FailIfNotExists == nil || *to.FailIfNotExists) {
		return nil, errors.New("the message to reply to does not exist")
	}
	posted, err := d.post(m, create, c.uploads)
	if err == nil {
		d.announce("MESSAGE_CREATE", posted, nil)
	}
	return posted, err
}

func (c change) needs(channel Channel, uploads []File) int64 {
	permissions := int64(viewChannel | sendMessages)
	if channel.Thread {
		permissions = viewChannel | sendInThreads
	}
	if c.Reference != nil {
		permissions |= readHistory
	}
	if c.Embeds != nil && len(*c.Embeds) > 0 {
		permissions |= embedLinks
	}
	if len(uploads) > 0 {
		permissions |= attachFiles
	}
	return permissions
}
