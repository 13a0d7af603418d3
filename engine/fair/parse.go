package fair

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// The limits on one record.
const (
	MaxRecordBytes = 64 << 10
	MaxRecordDepth = 12
)

// ErrTooLarge refuses a record past MaxRecordBytes.
var ErrTooLarge = errors.New("it is larger than the limit of 64 KiB")

// Payload returns the bytes that a record's signature covers: its canonical
// JSON (RFC 8785) without signature and signer.
func Payload(record []byte) ([]byte, error) {
	_, payload, err := canonicalise(record)
	return payload, err
}

// canonicalise refuses anything but one JSON object within the limits. Fields
// are later read from the canonical form, so what is checked is what was signed.
func canonicalise(record []byte) (whole jsontext.Value, payload []byte, err error) {
	if len(record) > MaxRecordBytes {
		return nil, nil, ErrTooLarge
	}
	whole = jsontext.Value(record).Clone()
	if err := whole.Canonicalize(); err != nil {
		return nil, nil, DescribeSyntax(err)
	}
	if whole.Kind() != '{' {
		return nil, nil, errors.New("it is not a JSON object")
	}
	tokens := jsontext.NewDecoder(bytes.NewBuffer(whole), jsontext.AllowDuplicateNames(true))
	if _, err := tokens.ReadToken(); err != nil {
		return nil, nil, err
	}
	payload = append(make([]byte, 0, len(whole)), '{')
	for tokens.PeekKind() != '}' {
		start := tokens.InputOffset()
		if err := skipMember(tokens); err != nil {
			return nil, nil, err
		}
		member := bytes.TrimPrefix(whole[start:tokens.InputOffset()], []byte(","))
		if !bytes.HasPrefix(member, []byte(`"signature":`)) && !bytes.HasPrefix(member, []byte(`"signer":`)) {
			payload = append(append(payload, member...), ',')
		}
	}
	return whole, append(bytes.TrimSuffix(payload, []byte(",")), '}'), nil
}

// skipMember reads one name and value of the outermost object.
func skipMember(tokens *jsontext.Decoder) error {
	for read := 0; read < 2 || tokens.StackDepth() > 1; read++ {
		depth := tokens.StackDepth()
		token, err := tokens.ReadToken()
		if err != nil {
			return err
		}
		if depth > MaxRecordDepth && token.Kind() != '}' && token.Kind() != ']' {
			return fmt.Errorf("it is nested deeper than the limit of %d levels", MaxRecordDepth)
		}
	}
	return nil
}

// DescribeSyntax words a JSON reader's error for the person who has the file.
func DescribeSyntax(err error) error {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case !ok:
		return err
	case errors.Is(err, jsontext.ErrDuplicateName):
		return fmt.Errorf("it has the duplicate key %q", syntax.JSONPointer.LastToken())
	}
	return fmt.Errorf("it is not valid JSON: %w", syntax.Err)
}

// incoming is a record whose loosely typed members are still raw: another game
// has another shape of result, and another operator may have its own "table".
type incoming struct {
	Record
	Result jsontext.Value `json:"result"`
	At     jsontext.Value `json:"at"`
	Table  jsontext.Value `json:"table"`
	Beacon jsontext.Value `json:"beacon"`
}

func given(v jsontext.Value) bool { return len(v) > 0 && v.Kind() != 'n' }

// read fills in the report's record, and reports whether it could.
func (r *Report) read(whole jsontext.Value) bool {
	var in incoming
	err := json.Unmarshal(whole, &in)
	r.Record = in.Record
	if err != nil {
		r.malformed("", err)
		return false
	}
	_ = json.Unmarshal(in.At, &r.Record.At) // No check relies on the time, so any form of it will do.
	if given(in.Beacon) {
		r.note(FormatCheck, Incomplete, "beacon", "a beacon is unsupported")
	}
	if _, unsupported := r.Record.Segments(); unsupported == nil && given(in.Result) {
		if err := json.Unmarshal(in.Result, &r.Record.Result); err != nil {
			r.malformed("result", err)
			return false
		}
	}
	return in.Table.Kind() != '{' || r.readTable(in.Table)
}

// readTable takes the member as ours if it names one of our kinds, or a round
// and its place in a chain. Any other is left to the signature.
func (r *Report) readTable(raw jsontext.Value) bool {
	var table Table
	err := json.Unmarshal(raw, &table)
	if err != nil {
		// Reading stopped at the fault, perhaps before the kind.
		var named struct {
			Kind Kind `json:"kind"`
		}
		_ = json.Unmarshal(raw, &named) // A kind that is not text is not ours.
		table = Table{Kind: named.Kind}
	}
	switch {
	case table.Kind == "" && table.Round != 0 && table.Anchor != "":
		table.Kind = RoundRecord
	case table.Kind != RoundRecord && table.Kind != SeatReceipt:
		return true
	case err != nil:
		r.malformed("table", err)
		return false
	}
	r.Record.Table = &table
	return true
}

func (r *Report) malformed(within string, err error) {
	field, detail := within, "it has the wrong type or is out of range"
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		field = strings.TrimPrefix(within+strings.ReplaceAll(string(semantic.JSONPointer), "/", "."), ".")
		if semantic.JSONKind == '"' && semantic.Err != nil {
			detail = semantic.Err.Error()
		}
	}
	r.note(FormatCheck, Mismatch, field, "%s", detail)
}
