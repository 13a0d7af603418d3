// Package table runs the round: commands in, snapshots out. A table does one
// thing at a time, and screens and devices know it only as a Client.
package table

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"reflect"

	"roulette/engine/staff"
)

// Client is a screen's or a device's way to a table, in this process or on another machine.
type Client interface {
	// Do carries out one request. An error from the table is a *Refusal.
	Do(ctx context.Context, r Request) (Reply, error)
	// Watch delivers the present snapshot and then each change, until ctx or
	// the client ends. A slow reader gets only the newest.
	Watch(ctx context.Context) <-chan *Snapshot
}

// Command is something to do or to ask. The types in this package are all there are.
type Command interface {
	run(*call) error
}

// Request is a command with what it needs to be carried out once.
type Request struct {
	// Key makes a retry safe: a repeated key gets the first answer, and with
	// another command is refused. Make it before the first try, with NewKey.
	// Keys of money movements hold for good, others for a screen's last few hundred.
	Key     string
	Command Command
	// Approval is a supervisor's leave for this one command, after a refusal
	// with NeedsSupervisor.
	Approval *Credentials
}

// MaxKey is the longest that a request's key may be, in bytes.
const MaxKey = 64

// NewKey returns a key that no other request has.
func NewKey() string { return rand.Text() }

// Send carries out a command under a new key.
func Send(ctx context.Context, c Client, command Command) (Reply, error) {
	return c.Do(ctx, Request{Key: NewKey(), Command: command})
}

// Credentials name a member of staff and prove it.
type Credentials struct {
	Name string
	PIN  staff.PIN
}

// Code is the kind of a refusal.
type Code string

// The codes.
const (
	Refused         Code = "refused"          // the message says why
	Late            Code = "late"             // the round or seal that the command names has passed
	Forbidden       Code = "forbidden"        // not for this screen, seat or role
	NeedsSignIn     Code = "needs-sign-in"    // the console is locked
	NeedsSupervisor Code = "needs-supervisor" // send it again with an Approval and a reason
	Unavailable     Code = "unavailable"      // the journal or the table is out of reach; nothing was done
	InDoubt         Code = "in-doubt"         // it may have been done: send the same request again
)

// Refusal is the table saying no, in words fit for the screen.
type Refusal struct {
	Code    Code
	Message string
}

func (r *Refusal) Error() string { return r.Message }

// CodeOf returns an error's code: Refused if it has none, and "" for nil.
func CodeOf(err error) Code {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Code
	}
	if err != nil {
		return Refused
	}
	return ""
}

func refuse(code Code, format string, values ...any) error {
	return &Refusal{code, fmt.Sprintf(format, values...)}
}

// commands holds one of each, so that a transport can decode them by name.
var commands = []Command{
	Place{}, Move{}, Remove{}, Undo{}, Clear{}, Rebet{}, Double{}, Ready{}, Cut{},
	SetLimits{}, Acknowledge{}, SaveFavourite{}, Summon{}, TopUp{},
	SignIn{}, SignOut{}, StayAwake{}, Appoint{},
	NoMoreBets{}, Spin{}, KeyNumber{}, NoSpin{}, Void{}, Correct{}, Pause{}, LastSpins{}, Answer{},
	Cash{}, OpenShift{}, HandOver{}, CloseShift{}, Reconcile{},
	Configure{}, Maintain{}, ReportDevice{}, Pair{},
	Recall{}, Events{}, Slips{}, Shifts{}, Audit{},
}

// NameOf returns a command's name on a wire.
func NameOf(c Command) string { return reflect.TypeOf(c).Name() }

// DecodeCommand makes the command of that name, and has decode fill it in through a pointer.
func DecodeCommand(name string, decode func(into any) error) (Command, error) {
	for _, c := range commands {
		if NameOf(c) == name {
			into := reflect.New(reflect.TypeOf(c))
			err := decode(into.Interface())
			return into.Elem().Interface().(Command), err
		}
	}
	return nil, refuse(Refused, "the table knows no command %.40q", name)
}
