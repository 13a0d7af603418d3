// Package audit replays a journal from its first entry, trusting nothing that
// is stored, and says what an auditor should look into.
package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/wallet"
)

// Options are what an audit may be given besides the journal.
type Options struct {
	Signer    string    // the public key that the journal must have, in lowercase hex
	Witnesses []Witness // hashes that the journal must still hold
	Last      books.Seq // the entry to stop at, or 0 for the newest
	// Progress, if set, is told now and then how many entries have been replayed.
	Progress func(done, total int64)
}

const progressEvery = 1024

// Run audits the journal as it stands now, and changes nothing. A journal at
// fault is told in the report; an error means that the audit was cancelled.
func Run(ctx context.Context, journal *wallet.Reader, options Options) (Report, error) {
	a := auditor{
		Options: options, state: wallet.State{Books: &books.Books{}},
		pending: inOrder(options.Witnesses), anchors: map[fair.Seed]books.Seq{},
	}
	// Entries that a live table adds meanwhile are left to the next audit. If
	// the newest cannot be read, the replay meets it, or an earlier fault.
	last := cmp.Or(options.Last, wallet.Last)
	if head, err := journal.Head(); err == nil {
		last = min(last, head.Seq)
	}
	err := journal.Replay(ctx, &a.state, last, func(entry *books.Entry) error {
		if a.Progress != nil && entry.Seq%progressEvery == 0 {
			a.Progress(int64(entry.Seq), int64(last))
		}
		return a.visit(entry)
	})
	if ctx.Err() != nil {
		return Report{}, ctx.Err()
	}
	if err == nil && len(a.pending) > 0 {
		witness := a.pending[len(a.pending)-1]
		err = fault(a.state.Head.Seq+1, "it is missing: the journal is cut short, for %s names entry %d", witness.Source, witness.Entry)
	}
	a.report.close(a.state, err)
	return a.report, nil
}

// Folder audits the journal of a data folder. A damaged file is told in the
// report. An error means that there is no journal, or no access to it.
func Folder(ctx context.Context, dir string, options Options) (Report, error) {
	journal, err := wallet.OpenReader(dir)
	if _, damaged := errors.AsType[*wallet.Locked](err); damaged {
		return Report{Fault: &Fault{Cause: err.Error()}}, nil
	}
	if err != nil {
		return Report{}, err
	}
	defer journal.Close()
	return Run(ctx, journal, options)
}

// auditor adds to the books' own rules those that need the whole journal or
// something from outside it.
type auditor struct {
	Options
	state   wallet.State
	pending []Witness
	anchors map[fair.Seed]books.Seq
	report  Report
}

func (a *auditor) visit(entry *books.Entry) error {
	switch body := entry.Body.(type) {
	case *books.Genesis:
		if err := a.checkSigner(body.Signer); err != nil {
			return err
		}
	case *books.NewChain:
		if earlier, used := a.anchors[body.Anchor]; used {
			return fault(entry.Seq, "the chain of entry %d is used again, so its seeds were already known", earlier)
		}
		a.anchors[body.Anchor] = entry.Seq
	}
	for ; len(a.pending) > 0 && a.pending[0].Entry <= entry.Seq; a.pending = a.pending[1:] {
		if witness := a.pending[0]; witness.Entry != entry.Seq || witness.Hash != a.state.Head.Hash {
			return fault(entry.Seq, "its hash is not the one in %s: this entry or one before it was rewritten", witness.Source)
		}
		a.report.Witnesses++
	}
	a.report.note(entry, a.state.Books)
	return nil
}

func (a *auditor) checkSigner(signer string) error {
	if a.Signer != "" && signer != a.Signer {
		return fault(1, "the journal's key is %s, not the expected one", signer)
	}
	for _, witness := range a.pending {
		if witness.Signer != "" && witness.Signer != signer {
			return fault(1, "%s is signed with another key: the journal was rewritten, or is another table's", witness.Source)
		}
	}
	return nil
}

func fault(seq books.Seq, format string, args ...any) error {
	return &wallet.EntryError{Seq: seq, Cause: fmt.Errorf(format, args...)}
}
