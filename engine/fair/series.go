package fair

import (
	"fmt"
	"strings"
)

// MaxThreads bounds a Series' memory: each table's rounds, and each seat's
// receipts, are one thread in each epoch.
const MaxThreads = 10000

// maxName bounds a table's id and epoch, which a Series keeps.
const maxName = 128

// Series checks records against those before them. Its zero value is ready.
type Series struct {
	threads map[threadName]*thread
	latest  map[threadName]*thread // by the name without its epoch
}

type threadName struct {
	table, epoch string
	kind         Kind
	seat         int
}

// thread is what the next record of a run must follow from.
type thread struct {
	round     int64
	signer    *string // nil until a record has shown it; empty if they are unsigned
	tableSeed Seed    // empty if not known
	link      link    // the last one that was shown to lie on its chain
	unbroken  bool    // no round has gone unseen since that link
}

// link is a round's commitment, which is position-1 hashes from the anchor.
type link struct {
	anchor, commitment Seed
	position           int
}

// Add makes the chain and sequence checks on a report from Inspect. It fails
// only past MaxThreads.
func (s *Series) Add(r *Report) error {
	table := r.Record.Table
	if table == nil {
		return nil
	}
	if len(table.ID) > maxName || len(table.Epoch) > maxName {
		r.note(FormatCheck, Mismatch, "table.id", "a table's id and epoch are at most %d bytes", maxName)
		return nil
	}
	t, err := s.thread(table)
	if err != nil {
		return err
	}
	if !t.checkOrder(r) {
		new(thread).checkChain(r)
		return nil
	}
	t.checkChain(r)
	t.checkTableSeed(r)
	t.round = table.Round
	if r.Checks[SignatureCheck] != Mismatch {
		t.signer = new(r.Record.Signer)
	}
	return nil
}

func (s *Series) thread(table *Table) (*thread, error) {
	anyEpoch := threadName{table: table.ID, kind: table.Kind}
	if table.Receipt != nil {
		anyEpoch.seat = table.Receipt.Seat
	}
	name := anyEpoch
	name.epoch = table.Epoch
	if t, ok := s.threads[name]; ok {
		return t, nil
	}
	if len(s.threads) == MaxThreads {
		return nil, fmt.Errorf("the records come from more than %d tables and seats: check fewer at a time", MaxThreads)
	}
	if s.threads == nil {
		s.threads, s.latest = map[threadName]*thread{}, map[threadName]*thread{}
	}
	// A restore goes on from its backup. Only if that backup was behind the
	// records seen so far does the new epoch start afresh.
	t := new(thread)
	if before := s.latest[anyEpoch]; before != nil && (table.Round > before.round || table.Epoch == "") {
		*t = *before
	}
	s.threads[name], s.latest[anyEpoch] = t, t
	return t, nil
}

// checkOrder reports whether the record moves the thread forward.
func (t *thread) checkOrder(r *Report) bool {
	table := r.Record.Table
	if t.round == 0 {
		return true
	}
	r.pass(SequenceCheck)
	if t.signer != nil && r.Record.Signer != *t.signer {
		r.note(SequenceCheck, Mismatch, "signer", "it differs from that of this table's earlier records")
	}
	switch {
	case table.Round == t.round:
		r.note(SequenceCheck, Mismatch, "table.round", "round %d is repeated", table.Round)
		return false
	case table.Round < t.round:
		r.note(SequenceCheck, Mismatch, "table.round", "round %d is repeated or out of order: it comes after round %d", table.Round, t.round)
		return false
	case table.Round == t.round+1:
		return true
	case table.Kind == SeatReceipt:
	case table.Round == t.round+2:
		r.note(SequenceCheck, Mismatch, "table.round", "round %d is missing before it", t.round+1)
	default:
		r.note(SequenceCheck, Mismatch, "table.round", "rounds %d to %d are missing before it", t.round+1, table.Round-1)
	}
	t.unbroken, t.tableSeed = false, ""
	return true
}

func (t *thread) checkChain(r *Report) {
	table := r.Record.Table
	if table.RealWheel || r.Record.Commitment == "" {
		return
	}
	next := link{table.Anchor, Seed(strings.ToLower(string(r.Record.Commitment))), table.Position}
	if next.position < 1 || next.position > ChainLength {
		r.note(ChainCheck, Mismatch, "table.position", "it must be from 1 to %d", ChainLength)
		t.unbroken = false
		return
	}
	known := link{next.anchor, next.anchor, 1}
	if sameChain := next.anchor == t.link.anchor; sameChain && next.position > t.link.position {
		known = t.link
		if t.unbroken && next.position != known.position+1 {
			r.note(ChainCheck, Mismatch, "table.position", "the chain jumps from %d to %d, so a seed was skipped", known.position, next.position)
		}
	} else if sameChain && t.link.position > 0 {
		r.note(ChainCheck, Mismatch, "table.position", "the chain had already reached %d, so a seed was used again", t.link.position)
	} else if t.unbroken && next.position != 1 {
		r.note(ChainCheck, Mismatch, "table.position", "a new chain starts at 1, not %d", next.position)
	}
	if t.unbroken = next.leadsTo(known); !t.unbroken {
		r.note(ChainCheck, Mismatch, "table.anchor", "the commitment is not at position %d of this anchor's chain", next.position)
		return
	}
	t.link = next
	r.pass(ChainCheck)
}

func (l link) leadsTo(earlier link) bool {
	hash := l.commitment
	for range l.position - earlier.position {
		hash = hash.Commitment()
	}
	return hash.Valid() && hash == earlier.commitment
}

// checkTableSeed checks that the table seed has changed only by the listed cuts.
func (t *thread) checkTableSeed(r *Report) {
	if r.Checks[CutsCheck] != Matches {
		t.tableSeed = ""
		return
	}
	if t.tableSeed != "" && r.Record.Table.Uncut != t.tableSeed {
		r.note(CutsCheck, Mismatch, "table.uncut", "it is not the table seed that round %d left", t.round)
	}
	t.tableSeed = Seed(*r.Record.ClientSeed)
}
