package fair

import (
	"crypto/ed25519"
	"encoding/hex"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"roulette/engine/money"
	"roulette/engine/rules"
)

// What every record that we make or check says of itself.
const (
	Spec    = "GFS/1.0"
	Profile = "single-player"
)

// Game names a mapping from a digest to a result.
type Game string

// The games that can be checked. The double-zero wheel is a Wheel of 38 segments.
const (
	Roulette Game = "roulette"
	Wheel    Game = "wheel"
)

// Params are a game's parameters.
type Params struct {
	Segments *int `json:"segments,omitzero"`
}

// Record is a GFS record of one round. A nil or empty member is absent.
type Record struct {
	Spec       string  `json:"spec"`
	Profile    string  `json:"profile"`
	Game       Game    `json:"game"`
	Params     Params  `json:"params"`
	ServerSeed Seed    `json:"serverSeed,omitzero"`
	Commitment Seed    `json:"commitment,omitzero"`
	ClientSeed *string `json:"clientSeed,omitzero"`
	Nonce      *uint64 `json:"nonce,omitzero"`
	Cursor     *uint64 `json:"cursor,omitzero"`
	Result     *int    `json:"result,omitzero"`
	At         int64   `json:"at"` // Unix milliseconds
	Table      *Table  `json:"table,omitzero"`
	Signature  string  `json:"signature,omitzero"`
	Signer     string  `json:"signer,omitzero"`
}

// Kind says whether a record is about a whole round or one seat's part in it.
type Kind string

// The kinds of record.
const (
	RoundRecord Kind = "round"
	SeatReceipt Kind = "receipt"
)

// Ending says how a round ended.
type Ending string

// The endings.
const (
	Settled  Ending = "settled"
	Voided   Ending = "void"    // by a supervisor; the result is what would have come
	Refunded Ending = "restart" // the seed was lost with the process
)

// Table is our own member of a record: the round's place in a table's series.
type Table struct {
	Kind      Kind     `json:"kind"`
	ID        string   `json:"id"`
	Practice  bool     `json:"practice,omitzero"`
	Epoch     string   `json:"epoch,omitzero"` // empty until a restore
	Round     int64    `json:"round"`
	Ending    Ending   `json:"ending"`
	Reason    string   `json:"reason,omitzero"` // for a void or a correction
	RealWheel bool     `json:"realWheel,omitzero"`
	Corrected bool     `json:"corrected,omitzero"`
	Anchor    Seed     `json:"anchor,omitzero"`
	Position  int      `json:"position,omitzero"`
	Uncut     Seed     `json:"uncut,omitzero"` // the table seed before Cuts
	Cuts      []string `json:"cuts,omitempty"`
	Journal   Mark     `json:"journal,omitzero"`
	Receipt   *Receipt `json:"receipt,omitzero"`
}

// Mark names a journal entry by its hash, which covers every entry before it.
type Mark struct {
	Entry int64  `json:"entry"`
	Hash  string `json:"hash"`
}

// Receipt is one seat's money in a round, in minor units.
type Receipt struct {
	Seat         int            `json:"seat"`
	Currency     money.Currency `json:"currency"`
	Wheel        rules.Wheel    `json:"wheel"`
	ZeroRule     rules.ZeroRule `json:"zeroRule"`
	Bets         rules.Slip     `json:"bets"`
	PrisonBefore rules.Slip     `json:"prisonBefore,omitzero"`
	PrisonAfter  rules.Slip     `json:"prisonAfter,omitzero"`
	Stake        money.Amount   `json:"stake"`
	Return       money.Amount   `json:"return"`
}

// NewRecord starts the record of a round on one of our wheels. Every round has
// a fresh server seed, so its nonce is 0.
func NewRecord(wheel rules.Wheel) Record {
	record := Record{Spec: Spec, Profile: Profile, Game: Roulette, Nonce: new(uint64), Cursor: new(uint64)}
	if wheel != rules.European {
		record.Game, record.Params.Segments = Wheel, new(wheel.Size())
	}
	return record
}

// Segments is the number of results that the record's game has, or an error
// if it is not a game that can be checked.
func (r *Record) Segments() (int, error) {
	const defaultSegments, mostSegments = 10, 100
	given := r.Params.Segments
	switch {
	case r.Game == Roulette && (given == nil || *given == rules.European.Size()):
		return rules.European.Size(), nil
	case r.Game == Roulette:
		return 0, fmt.Errorf("roulette has 37 pockets, not %d", *given)
	case r.Game != Wheel:
		return 0, fmt.Errorf("the game %q is unsupported: only roulette and wheel can be checked", r.Game)
	case given == nil:
		return defaultSegments, nil
	case *given < 2 || *given > mostSegments:
		return 0, fmt.Errorf("a wheel of %d segments is unsupported: it must have 2 to %d", *given, mostSegments)
	}
	return *given, nil
}

// Sign returns the record as one line of JSON, signed with key.
func (r Record) Sign(key ed25519.PrivateKey) ([]byte, error) {
	r.Signature, r.Signer = "", ""
	line, err := json.Marshal(&r)
	if err != nil {
		return nil, fmt.Errorf("writing a record: %w", err)
	}
	payload := jsontext.Value(line).Clone()
	if err := payload.Canonicalize(); err != nil {
		return nil, fmt.Errorf("writing a record: %w", err)
	}
	return fmt.Appendf(line[:len(line)-1], `,"signature":"%x","signer":"%x"}`, ed25519.Sign(key, payload), key.Public()), nil
}

// SignedBy reports whether signature is signer's Ed25519 signature of payload.
// Both are lowercase hex.
func SignedBy(signer, signature string, payload []byte) bool {
	if !isHex(signer, 2*ed25519.PublicKeySize) || !isHex(signature, 2*ed25519.SignatureSize) {
		return false
	}
	key, _ := hex.DecodeString(signer)
	raw, _ := hex.DecodeString(signature)
	return ed25519.Verify(key, payload, raw)
}
