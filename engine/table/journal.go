package table

import (
	"errors"
	"fmt"
	"time"

	"roulette/engine/books"
	"roulette/engine/wallet"
)

const (
	// tableActor is the actor of what the table does by itself.
	tableActor = "(table)"
	retryEvery = time.Second
)

// journal is the table's side of the wallet: what is stored, and what is wrong.
type journal struct {
	state   wallet.State
	lastRow *wallet.Row // the last that this run wrote
	// veiled is the books as if the spinning round had not been settled. It is
	// what screens see and what cash is paid against until the ball lands.
	veiled     *books.Books
	started    bool // this run's start is journaled
	checkpoint books.Seq
	fault      string
	retryAt    time.Time
	doubt      *commit // no other entry is written until this one is known to be stored
}

// commit is an entry on its way to the disk, and what follows once it is there.
type commit struct {
	write  *wallet.Write
	veiled *books.Books
	then   func()
}

// books returns the books as screens may know them.
func (t *Table) books() *books.Books {
	if t.veiled != nil {
		return t.veiled
	}
	return t.state.Books
}

// write journals an entry. then runs once the entry is stored: before write
// returns or, after a refusal with InDoubt, when a retry gets through.
func (t *Table) write(e *books.Entry, then func()) error {
	if t.doubt != nil {
		return refuse(Unavailable, "%s", t.fault)
	}
	e.At = books.MillisOf(t.now)
	c := &commit{then: then}
	if t.veiled != nil {
		c.veiled = t.veiled.Clone()
		if err := c.veiled.Post(e); err != nil {
			return err
		}
	}
	var err error
	if c.write, err = t.wallet.Prepare(t.state, e); err != nil {
		return err
	}
	return t.commit(c)
}

// log journals an event.
func (t *Table) log(actor, topic, text string, then func()) error {
	return t.write(&books.Entry{Actor: actor, Body: &books.Event{Topic: topic, Text: text}}, then)
}

func (t *Table) commit(c *commit) error {
	err := t.options.Commit(t.wallet, c.write)
	if err == nil {
		t.state, t.lastRow, t.doubt = c.write.Next, &c.write.Row, nil
		if t.veiled != nil {
			t.veiled = c.veiled
		}
		if c.then != nil {
			c.then()
		}
		t.changed()
		return nil
	}
	// The end of a round holds its seed, so once tried it is the only way on. And
	// an entry once in doubt may yet surface after a crash, whatever later tries say.
	kind := c.write.Row.Kind
	if errors.Is(err, wallet.ErrNotStored) && t.doubt == nil && kind != books.KindSettle && kind != books.KindCancel {
		t.setFault(err)
		return refuse(Unavailable, "%v, so nothing was done", err)
	}
	t.doubt = c
	if !errors.Is(err, wallet.ErrNotStored) {
		err = fmt.Errorf("the journal did not confirm its last entry (%w)", err)
	}
	t.setFault(err)
	return refuse(InDoubt, "%v: the table keeps trying, so wait before paying anything", err)
}

func (t *Table) setFault(cause error) {
	t.retryAt = t.now.Add(retryEvery)
	if t.fault != cause.Error() {
		t.fault = cause.Error()
		t.changed()
	}
}

// mend tries to get past a fault: the entry in doubt must be stored, the
// journal must take a new one, and the books must read back as they are in memory.
func (t *Table) mend() {
	if t.doubt != nil && t.commit(t.doubt) != nil {
		return
	}
	if t.log(tableActor, "journal", "The journal works again after: "+t.fault, nil) != nil {
		return
	}
	stored, err := t.wallet.State()
	if err == nil && stored.Head != t.state.Head {
		err = errors.New("another program has changed it")
	}
	if err != nil {
		t.setFault(fmt.Errorf("the journal cannot be read back: %w", err))
		return
	}
	t.state, t.fault = stored, ""
	if t.phase == Failed || t.phase == Open { // The chips are still down, and get a whole countdown again.
		t.enter(Open, 0)
	}
}
