package books

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"time"
)

// Numbers that count from 1.
type (
	// Seq is an entry's place in the journal.
	Seq int64
	// RoundNumber names a round.
	RoundNumber int64
	// ShiftNumber names a shift.
	ShiftNumber int64
	// SeatNumber names a seat.
	SeatNumber int
)

// Millis is a time in Unix milliseconds.
type Millis int64

// MillisOf converts a time.
func MillisOf(t time.Time) Millis { return Millis(t.UnixMilli()) }

// Time converts to local time.
func (m Millis) Time() time.Time { return time.UnixMilli(int64(m)) }

// Epoch is empty until a table is restored from a backup. Each restore starts
// a new one, because numbers after the backup's may already have been used.
type Epoch string

// Label writes a round's or slip's number so that it never repeats.
func (e Epoch) Label(number int64) string {
	if e == "" {
		return strconv.FormatInt(number, 10)
	}
	return string(e) + "-" + strconv.FormatInt(number, 10)
}

// Entry is one line of the journal.
type Entry struct {
	Seq      Seq
	At       Millis
	Key      string      // no two entries share a key; most events have none
	Request  string      // a digest of the command that the key came with
	Actor    string      // who caused it
	Round    RoundNumber // the round in play
	Body     Body
	Postings Postings
}

// Kind names a type of Body in the journal.
type Kind string

// Body is what an entry says happened. The types in this package are all there are.
type Body interface {
	apply(*change) error
}

// The kinds that readers look for.
const (
	KindReserve    Kind = "reserve"
	KindSettle     Kind = "settle"
	KindCancel     Kind = "cancel"
	KindCorrect    Kind = "correct"
	KindCheckpoint Kind = "checkpoint"
	KindOpenShift  Kind = "open-shift"
	KindCloseShift Kind = "close-shift"
	KindRestore    Kind = "restore"
	KindCash       Kind = "cash"
)

var bodies = map[Kind]reflect.Type{
	KindReserve:    reflect.TypeFor[Reserve](),
	KindSettle:     reflect.TypeFor[Settle](),
	KindCancel:     reflect.TypeFor[Cancel](),
	KindCorrect:    reflect.TypeFor[Correct](),
	KindCheckpoint: reflect.TypeFor[Checkpoint](),
	KindOpenShift:  reflect.TypeFor[OpenShift](),
	KindCloseShift: reflect.TypeFor[CloseShift](),
	KindCash:       reflect.TypeFor[Cash](),
	"genesis":      reflect.TypeFor[Genesis](),
	"start":        reflect.TypeFor[Start](),
	"stop":         reflect.TypeFor[Stop](),
	"chain":        reflect.TypeFor[NewChain](),
	"cut":          reflect.TypeFor[Cut](),
	"hand-over":    reflect.TypeFor[HandOver](),
	"settings":     reflect.TypeFor[Configure](),
	"staff":        reflect.TypeFor[Appoint](),
	"sign-in":      reflect.TypeFor[SignIn](),
	"preferences":  reflect.TypeFor[Prefer](),
	"terminal":     reflect.TypeFor[Pair](),
	KindRestore:    reflect.TypeFor[Restore](),
	"reconcile":    reflect.TypeFor[Reconcile](),
	"event":        reflect.TypeFor[Event](),
}

var kinds = func() map[reflect.Type]Kind {
	kinds := map[reflect.Type]Kind{}
	for kind, body := range bodies {
		kinds[reflect.PointerTo(body)] = kind
	}
	return kinds
}()

// Kinds lists every kind.
func Kinds() []Kind { return slices.Sorted(maps.Keys(bodies)) }

// Kind returns the kind of the entry's body.
func (e *Entry) Kind() Kind { return kinds[reflect.TypeOf(e.Body)] }

// DecodeBody reads a body from its JSON.
func DecodeBody(kind Kind, text []byte) (Body, error) {
	bodyType, ok := bodies[kind]
	if !ok {
		return nil, fmt.Errorf("unknown kind %q", kind)
	}
	body := reflect.New(bodyType).Interface().(Body)
	return body, json.Unmarshal(text, body)
}

// ReserveKey is the key of the entry that reserves a round.
func ReserveKey(n RoundNumber) string { return strconv.FormatInt(int64(n), 10) + "-reserve" }

// EndKey is the key of the entry that settles or cancels a round. Both use
// one key, so the database itself lets a round end only once.
func EndKey(n RoundNumber) string { return strconv.FormatInt(int64(n), 10) + "-end" }

// CorrectKey is the key of a round's first, second or later correction.
func CorrectKey(n RoundNumber, nth int) string { return fmt.Sprintf("%d-correct-%d", n, nth) }
