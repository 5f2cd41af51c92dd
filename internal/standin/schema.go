package standin

import (
	"bytes"
	"fmt"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// A requestSchema checks bodies against Discord's OpenAPI schemas. Nil checks nothing.
type requestSchema map[Route]*jsonschema.Schema

// schemas is by path: tests start hundreds of stand-ins.
var schemas sync.Map

func loadSchema(path string) (requestSchema, error) {
	if loaded, ok := schemas.Load(path); ok {
		return loaded.(requestSchema), nil
	}
	compiler, schema := jsonschema.NewCompiler(), requestSchema{}
	for _, route := range []Route{Callback, Edit, FollowUp, ChatMessage, Registration} {
		var err error
		if schema[route], err = compiler.Compile(path + "#/$defs/" + string(route)); err != nil {
			return nil, fmt.Errorf("DISCORD_SCHEMA: %w", err)
		}
	}
	schemas.Store(path, schema)
	return schema, nil
}

func (s requestSchema) check(route Route, payload []byte) error {
	if s[route] == nil {
		return nil
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(payload))
	if err != nil {
		return err
	}
	return s[route].Validate(value)
}
