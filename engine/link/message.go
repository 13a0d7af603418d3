package link

import (
	"errors"
	"time"

	"github.com/fxamacker/cbor/v2"

	"roulette/engine/pairing"
	"roulette/engine/table"
)

var (
	encoding = must(cbor.EncOptions{Time: cbor.TimeRFC3339NanoUTC, TextMarshaler: cbor.TextMarshalerTextString}.EncMode())
	decoding = must(cbor.DecOptions{TextUnmarshaler: cbor.TextUnmarshalerTextString, DupMapKey: cbor.DupMapKeyEnforcedAPF}.DecMode())
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// up is a message from a terminal.
type up struct {
	Ping    time.Duration `cbor:"1,keyasint,omitempty"` // how long the visit has lasted
	Request *request      `cbor:"2,keyasint,omitempty"`
	Bye     bool          `cbor:"3,keyasint,omitempty"`
}

// down is a message from a table. An answer comes with the update that shows its effect.
type down struct {
	Pong   time.Duration `cbor:"1,keyasint,omitempty"` // the Ping that it answers
	Answer *answer       `cbor:"2,keyasint,omitempty"`
	Bye    bool          `cbor:"3,keyasint,omitempty"`
	Update *update       `cbor:"4,keyasint,omitempty"`
	Nonce  string        `cbor:"5,keyasint,omitempty"` // to a terminal that must be paired
	Vouch  pairing.Code  `cbor:"6,keyasint,omitempty"` // what a supervisor typed
}

type request struct {
	_        struct{} `cbor:",toarray"`
	ID       uint64
	Key      string
	Name     string
	Command  cbor.RawMessage
	Approval *table.Credentials
}

type answer struct {
	_       struct{} `cbor:",toarray"`
	ID      uint64
	Reply   *table.Reply
	Refusal *table.Refusal
}

// listing is a table's answer to a search. Nothing vouches for it but the pairing that follows.
type listing struct{ ID, Name string }

func pack(r table.Request) (*request, error) {
	if r.Command == nil {
		return nil, errors.New("the request has no command")
	}
	command, err := encoding.Marshal(r.Command)
	return &request{Key: r.Key, Name: table.NameOf(r.Command), Command: command, Approval: r.Approval}, err
}

func (r *request) unpack() (table.Request, error) {
	command, err := table.DecodeCommand(r.Name, func(into any) error { return decoding.Unmarshal(r.Command, into) })
	return table.Request{Key: r.Key, Command: command, Approval: r.Approval}, err
}

func refusal(code table.Code, message string) *table.Refusal {
	return &table.Refusal{Code: code, Message: message}
}

func refused(id uint64, err error) *answer {
	return &answer{ID: id, Refusal: refusal(table.CodeOf(err), err.Error())}
}

func (a *answer) unpack() (reply table.Reply, err error) {
	if a.Reply != nil {
		reply = *a.Reply
	}
	if a.Refusal != nil {
		err = a.Refusal
	}
	return reply, err
}
