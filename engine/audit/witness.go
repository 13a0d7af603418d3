package audit

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"

	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/verify"
	"roulette/engine/wallet"
)

// The limits on one file of witnesses.
const (
	MaxWitnesses   = 100_000
	maxReportBytes = 32 << 20
)

// Witness is an entry's hash that was kept outside the journal. A hash covers
// all entries before it, so not even the key's holder can change or drop them
// without a witness showing it.
type Witness struct {
	Source string // where it came from, for a message
	Signer string // of its record, if it came from one
	Entry  books.Seq
	Hash   wallet.Hash
}

func inOrder(witnesses []Witness) []Witness {
	return slices.SortedStableFunc(slices.Values(witnesses), func(a, b Witness) int { return cmp.Compare(a.Entry, b.Entry) })
}

// A report writes its signed hash as ENTRY:HASH, or in JSON as a wallet.Head.
var writtenHash = regexp.MustCompile(`(?:\b(\d{1,18})\s*:\s*|"entry":\s*(\d{1,18}),\s*"hash":\s*")([[:xdigit:]]{64})\b`)

// FindWitnesses returns every journal hash that is written in text.
func FindWitnesses(source string, text []byte) []Witness {
	var found []Witness
	for _, match := range writtenHash.FindAllSubmatch(text, MaxWitnesses+1) {
		// The pattern admits only what these two can read.
		entry, _ := strconv.ParseInt(string(match[1])+string(match[2]), 10, 64)
		witness := Witness{Source: source, Entry: books.Seq(entry)}
		_ = witness.Hash.UnmarshalText(match[3])
		found = append(found, witness)
	}
	return found
}

// ReadWitnesses reads a file of signed records or receipts, or a shift report
// in any of its forms, or an earlier audit's output.
func ReadWitnesses(source string, file io.Reader) (found []Witness, err error) {
	text := bufio.NewReaderSize(verify.Text(file), fair.MaxRecordBytes)
	if start, _ := text.Peek(fair.MaxRecordBytes); bytes.Contains(start, []byte(`"spec"`)) {
		found, err = readRecords(source, text)
	} else {
		found, err = readReport(source, text)
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", source, err)
	case len(found) == 0:
		return nil, fmt.Errorf("%s holds no journal hash: give a receipt, a round's record or a shift report", source)
	case len(found) > MaxWitnesses:
		return nil, fmt.Errorf("%s holds more than %d hashes: the newest alone covers all before it", source, MaxWitnesses)
	}
	return found, nil
}

func readReport(source string, file io.Reader) ([]Witness, error) {
	text, err := io.ReadAll(io.LimitReader(file, maxReportBytes+1))
	if len(text) > maxReportBytes {
		return nil, errors.New("it is larger than the limit of 32 MiB")
	}
	return FindWitnesses(source, text), err
}

func readRecords(source string, file io.Reader) ([]Witness, error) {
	var found []Witness
	for record, err := range verify.Records(file) {
		witness := Witness{Source: source}
		if err == nil {
			err = witness.read(record)
		}
		if err != nil {
			return nil, fmt.Errorf("record %d: %w", len(found)+1, err)
		}
		if found = append(found, witness); len(found) > MaxWitnesses {
			break
		}
	}
	return found, nil
}

func (w *Witness) read(record []byte) error {
	report, err := fair.Inspect(record)
	if err != nil {
		return err
	}
	table := report.Record.Table
	switch {
	case !report.Signed():
		return errors.New("it has no good signature, so it is no evidence against a journal")
	case table == nil || w.Hash.UnmarshalText([]byte(table.Journal.Hash)) != nil:
		return errors.New("it holds no journal hash")
	}
	w.Signer, w.Entry = report.Record.Signer, books.Seq(table.Journal.Entry)
	return nil
}
