// Package verify streams files of GFS records through the checks of package
// fair, on all cores and in constant memory, and sums up what they find.
package verify

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"strings"

	"roulette/engine/fair"
	"roulette/engine/pipeline"
)

// Batch is how many records a core takes at a time.
const Batch = 64

// Key is a signer's public key in lowercase hex.
type Key string

// UnmarshalText reads a key as people paste it: in either case, and in groups.
func (k *Key) UnmarshalText(text []byte) error {
	raw, err := hex.DecodeString(strings.Join(strings.Fields(string(text)), ""))
	if err != nil || len(raw) != ed25519.PublicKeySize {
		return fmt.Errorf("%q is not a public key: it must be 64 hex characters", text)
	}
	*k = Key(hex.EncodeToString(raw))
	return nil
}

// Verifier checks files as one series. Its zero value accepts any signer.
type Verifier struct {
	Signer  Key // if set, the key that must have signed every record
	Summary Summary

	series fair.Series
}

// NewSeries makes the next file start afresh instead of following the last.
func (v *Verifier) NewSeries() { v.series = fair.Series{} }

// File checks the records of one file and adds them to the summary. An error
// means that the file was refused, and then the summary proves nothing.
func (v *Verifier) File(ctx context.Context, name string, file io.Reader) error {
	type inspected struct {
		report fair.Report
		err    error
	}
	inspect := func(record []byte) inspected {
		report, err := fair.Inspect(record)
		return inspected{report, err}
	}
	number := int64(1)
	err := pipeline.Run(ctx, Batch, Records(file), inspect, func(next inspected) error {
		if next.err != nil {
			return next.err
		}
		if err := v.series.Add(&next.report); err != nil {
			return err
		}
		if v.Signer != "" {
			next.report.Pin(string(v.Signer))
		}
		v.Summary.add(name, number, &next.report)
		number++
		return nil
	})
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errNoRecords):
		return fmt.Errorf("%s: %w", name, err)
	}
	return fmt.Errorf("%s: record %d: %w", name, number, err)
}
