package standin

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// A Route is a kind of request, named as in Discord's schemas.
type Route string

// The routes.
const (
	Callback        Route = "interaction_callback"
	Edit            Route = "webhook_edit"
	FollowUp        Route = "webhook_followup"
	CommandList     Route = "commands_list"
	ChatMessage     Route = "message_create"
	MessageEdit     Route = "message_edit"
	Registration    Route = "commands_bulk_overwrite"
	GatewayInfo     Route = "gateway_bot"
	ApplicationInfo Route = "application"
	ServerList      Route = "guilds_list"
	ChannelInfo     Route = "channel"
	Reaction        Route = "reaction_create"
)

// An apiError is an answer that a correct bot may get. Any other error is a broken rule.
type apiError struct {
	status     int
	Code       int     `json:"code"`
	Message    string  `json:"message"`
	RetryAfter float64 `json:"retry_after,omitempty"`
	Global     bool    `json:"global,omitempty"`
	Errors     string  `json:"errors,omitempty"`
}

func (e *apiError) Error() string { return e.Message }

var (
	errUnauthorized     = &apiError{status: 401, Message: "401: Unauthorized"}
	errUnknownChannel   = &apiError{status: 404, Code: 10003, Message: "Unknown Channel"}
	errTooManyFollowUps = &apiError{
		status: 400, Code: 40094, Message: "This interaction has hit the maximum number of follow up messages",
	}
	errUnknownMessage     = &apiError{status: 404, Code: 10008, Message: "Unknown Message"}
	errUnknownWebhook     = &apiError{status: 404, Code: 10015, Message: "Unknown Webhook"}
	errUnknownInteraction = &apiError{status: 404, Code: 10062, Message: "Unknown interaction"}
	errAlreadyAnswered    = &apiError{status: 400, Code: 40060, Message: "Interaction has already been acknowledged."}
	errMissingAccess      = &apiError{status: 403, Code: 50001, Message: "Missing Access"}
	errMissingPermissions = &apiError{status: 403, Code: 50013, Message: "Missing Permissions"}
	errInvalidToken       = &apiError{status: 401, Code: 50027, Message: "Invalid Webhook Token"}
	errEntryPoint         = &apiError{
		status: 400, Code: 50240,
		Message: "You cannot remove this app's Entry Point command in a bulk update operation.",
	}
	errRateLimited = &apiError{status: 429, Message: "You are being rate limited.", RetryAfter: 2}
)

// A call is a request with its body read.
type call struct {
	*http.Request
	payload  []byte
	uploads  []File
	header   http.Header // of the response
	exchange *Exchange   // of the token in the path, if known
}

func (d *Discord) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /gateway/", d.serveGateway)
	mux.HandleFunc("GET /resume/", d.serveGateway)
	mux.Handle("GET /api/{version}/gateway", d.serve(GatewayInfo, d.gatewayInfo))
	mux.Handle("GET /api/{version}/gateway/bot", d.serve(GatewayInfo, d.gatewayInfo))
	mux.Handle("GET /api/{version}/applications/{application}/commands", d.serve(CommandList, d.listCommands))
	mux.Handle("POST /api/{version}/webhooks/{application}/{token}", d.serve(FollowUp, d.followUp))
	mux.Handle("PUT /api/{version}/applications/{application}/commands", d.serve(Registration, d.register))
	mux.Handle("POST /api/{version}/interactions/{id}/{token}/callback", d.serve(Callback, d.answer))
	mux.Handle("PATCH /api/{version}/webhooks/{application}/{token}/messages/@original", d.serve(Edit, d.editOriginal))
	mux.Handle("GET /api/{version}/channels/{channel}", d.serve(ChannelInfo, d.getChannel))
	mux.Handle("POST /api/{version}/channels/{channel}/messages", d.serve(ChatMessage, d.createMessage))
	mux.Handle("PATCH /api/{version}/channels/{channel}/messages/{message}", d.serve(MessageEdit, d.editMessage))
	mux.Handle("PUT /api/{version}/channels/{channel}/messages/{message}/reactions/{emoji}/@me",
		d.serve(Reaction, d.react))
	mux.Handle("GET /api/{version}/applications/@me", d.serve(ApplicationInfo, d.currentApplication))
	mux.Handle("GET /api/{version}/users/@me/guilds", d.serve(ServerList, d.listServers))
	return mux
}

// serve calls handle under the lock.
func (d *Discord) serve(route Route, handle func(call) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Date", d.now().UTC().Format(http.TimeFormat))
		c, err := readCall(w, r)
		if errors.Is(err, io.ErrUnexpectedEOF) || r.Context().Err() != nil {
			return // The bot died or gave up while sending.
		} else if err == nil && d.options.Schema != nil {
			err = d.options.Schema(route, c.payload)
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
		x.response.Failure = "the answer was refused: " + err.Error()
	}
	return &apiError{status: 400, Code: 50035, Message: "Invalid Form Body", Errors: err.Error()}
}

func readCall(w http.ResponseWriter, r *http.Request) (c call, err error) {
	c.Request, c.header = r, w.Header()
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
