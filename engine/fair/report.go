package fair

import (
	"fmt"
	"slices"
)

// Verdict is the outcome of one check, of a record or of a series. A worse
// verdict is a greater one.
type Verdict uint8

// The verdicts.
const (
	Matches    Verdict = iota + 1
	Incomplete         // evidence is missing or unsupported
	Mismatch
)

func (v Verdict) String() string {
	return [...]string{"unchecked", "matches", "incomplete", "mismatch"}[v]
}

// MarshalText writes the verdict's name.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// Check is one thing that is checked.
type Check uint8

// The checks. Those from ChainCheck on apply to records with our "table" member.
const (
	FormatCheck Check = iota
	CommitmentCheck
	CursorCheck
	ResultCheck
	SignatureCheck
	ChainCheck
	CutsCheck
	SequenceCheck
	PayoutCheck
	CheckCount
)

func (c Check) String() string {
	return [...]string{"format", "commitment", "cursor", "result", "signature", "chain", "cuts", "sequence", "payout"}[c]
}

// MarshalText writes the check's name.
func (c Check) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// Finding is the reason why a check did not match.
type Finding struct {
	Check   Check   `json:"check"`
	Verdict Verdict `json:"verdict"`
	Field   string  `json:"field"`
	Detail  string  `json:"detail"`
}

func (f Finding) String() string { return f.Field + ": " + f.Detail }

// Report is what checking one record found.
type Report struct {
	Record   Record
	Checks   [CheckCount]Verdict // zero for a check that does not apply
	Findings []Finding
}

// Verdict is the worst of the checks.
func (r *Report) Verdict() Verdict { return slices.Max(r.Checks[:]) }

// Signed reports whether the record has a good signature. An unsigned record
// can match, but says nothing about who made it.
func (r *Report) Signed() bool { return r.Checks[SignatureCheck] == Matches }

// Pin makes the record a mismatch unless it names signer, in lowercase hex.
func (r *Report) Pin(signer string) {
	switch r.Record.Signer {
	case signer:
	case "":
		r.note(SignatureCheck, Mismatch, "signer", "the record is not signed by the expected key")
	default:
		r.note(SignatureCheck, Mismatch, "signer", "%.64q is not the expected key", r.Record.Signer)
	}
}

// pass marks a check as made. It never hides a finding.
func (r *Report) pass(check Check) { r.Checks[check] = max(r.Checks[check], Matches) }

func (r *Report) note(check Check, verdict Verdict, field, format string, args ...any) {
	r.Checks[check] = max(r.Checks[check], verdict)
	r.Findings = append(r.Findings, Finding{check, verdict, field, fmt.Sprintf(format, args...)})
}
