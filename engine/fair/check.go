package fair

import (
	"strings"
	"unicode/utf16"
)

// CheckRecord checks one record by itself, following its chain back to the
// anchor. An error means that the text was refused as unreadable.
func CheckRecord(record []byte) (Report, error) {
	report, err := Inspect(record)
	if err != nil {
		return Report{}, err
	}
	err = new(Series).Add(&report)
	return report, err
}

// Inspect makes the checks that need no other record, so that many can run at
// once. Series.Add makes the rest.
func Inspect(record []byte) (Report, error) {
	whole, payload, err := canonicalise(record)
	if err != nil {
		return Report{}, err
	}
	var report Report
	if report.read(whole) {
		report.checkSignature(payload)
		if segments, ok := report.checkFormat(); ok {
			report.checkCommitment()
			report.checkCursor()
			report.checkResult(segments)
			report.checkTable(segments)
		}
	}
	return report, nil
}

func (r *Report) checkSignature(payload []byte) {
	switch record := &r.Record; {
	case record.Signature == "" && record.Signer == "":
	case record.Signature == "":
		r.note(SignatureCheck, Mismatch, "signature", "the record names a signer but has no signature")
	case record.Signer == "":
		r.note(SignatureCheck, Mismatch, "signer", "the record has a signature but names no signer")
	case !SignedBy(record.Signer, record.Signature, payload):
		r.note(SignatureCheck, Mismatch, "signature", "it is not the signer's signature of this record")
	default:
		r.pass(SignatureCheck)
	}
}

func (r *Report) checkFormat() (segments int, ok bool) {
	segments, err := r.Record.Segments()
	switch record := &r.Record; {
	case record.Spec != Spec:
		r.note(FormatCheck, Incomplete, "spec", "%.40q is unsupported: only %s can be checked", record.Spec, Spec)
	case record.Profile != Profile:
		r.note(FormatCheck, Incomplete, "profile", "%.40q is unsupported: only %s can be checked", record.Profile, Profile)
	case err != nil:
		r.note(FormatCheck, Incomplete, "game", "%.200v", err)
	default:
		r.pass(FormatCheck)
		return segments, true
	}
	return 0, false
}

func (r *Report) checkCommitment() {
	switch record := &r.Record; {
	case record.ServerSeed == "":
		r.note(CommitmentCheck, Incomplete, "serverSeed", "%s", whyNoSeed(record.Table))
	case !record.ServerSeed.Valid():
		r.note(CommitmentCheck, Mismatch, "serverSeed", "it must be exactly 64 lowercase hex characters")
	case record.Commitment == "":
		r.note(CommitmentCheck, Incomplete, "commitment", "the record has none")
	case !strings.EqualFold(string(record.Commitment), string(record.ServerSeed.Commitment())):
		r.note(CommitmentCheck, Mismatch, "commitment", "the server seed hashes to %s", record.ServerSeed.Commitment())
	default:
		r.pass(CommitmentCheck)
	}
}

func whyNoSeed(table *Table) string {
	switch {
	case table != nil && table.RealWheel:
		return "the round was played on a real wheel, so it is not provably fair"
	case table != nil && table.Ending == Refunded:
		return "the round was refunded at a restart, which lost its seed"
	}
	return "the seed has not been revealed"
}

func (r *Report) checkCursor() {
	switch cursor := r.Record.Cursor; {
	case cursor == nil:
		r.note(CursorCheck, Incomplete, "cursor", "the record has none")
	case *cursor != 0:
		r.note(CursorCheck, Mismatch, "cursor", "the record says %d, but this game uses only digest 0", *cursor)
	default:
		r.pass(CursorCheck)
	}
}

func (r *Report) checkResult(segments int) {
	switch record := &r.Record; {
	case record.Result != nil && (*record.Result < 0 || *record.Result >= segments):
		r.note(ResultCheck, Mismatch, "result", "%d is not on a wheel of %d", *record.Result, segments)
	case record.Nonce != nil && *record.Nonce > MaxNonce:
		r.note(ResultCheck, Mismatch, "nonce", "it must be from 0 to 2^53-1")
	case record.ClientSeed != nil && !validClientSeed(*record.ClientSeed):
		r.note(ResultCheck, Mismatch, "clientSeed", "it must be 1 to 64 UTF-16 code units with no colon")
	case !record.ServerSeed.Valid():
		r.Checks[ResultCheck] = Incomplete // The commitment's finding says why.
	case record.ClientSeed == nil:
		r.note(ResultCheck, Incomplete, "clientSeed", "the record has none")
	case record.Nonce == nil:
		r.note(ResultCheck, Incomplete, "nonce", "the record has none")
	case record.Result == nil:
		r.note(ResultCheck, Incomplete, "result", "the record has none")
	default:
		r.pass(ResultCheck)
		if derived := Index(string(record.ServerSeed), *record.ClientSeed, *record.Nonce, segments); derived != *record.Result {
			r.note(ResultCheck, Mismatch, "result", "the record says %d, but the seeds give %d", *record.Result, derived)
		}
	}
}

func validClientSeed(seed string) bool {
	units := 0
	for _, r := range seed {
		units += utf16.RuneLen(r)
	}
	return units >= 1 && units <= 64 && !strings.Contains(seed, ":")
}
