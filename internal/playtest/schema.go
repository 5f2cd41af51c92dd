package playtest

import (
	"bytes"
	"fmt"
	"os"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/parlorbot/parlor/internal/standin"
)

// schemaVariable names a file of Discord's request schemas, if there is one at hand.
const schemaVariable = "DISCORD_SCHEMA"

// NoSchema is for the tests of so many requests that milliseconds for each would count.
func NoSchema(standin.Route, []byte) error { return nil }

var schemas = sync.OnceValues(func() (all map[standin.Route]*jsonschema.Schema, err error) {
	path, compiler := os.Getenv(schemaVariable), jsonschema.NewCompiler()
	all = map[standin.Route]*jsonschema.Schema{}
	for _, route := range []standin.Route{
		standin.Callback, standin.Edit, standin.FollowUp, standin.ChatMessage,
		standin.MessageEdit, standin.Registration,
	} {
		if path == "" {
			break
		}
		if all[route], err = compiler.Compile(path + "#/$defs/" + string(route)); err != nil {
			return nil, fmt.Errorf("%s: %w", schemaVariable, err)
		}
	}
	return all, nil
})

func checkSchema(route standin.Route, body []byte) error {
	all, err := schemas()
	if all[route] == nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	return all[route].Validate(value)
}
