package table_test

import (
	"errors"
	"testing"

	"roulette/engine/books"
	"roulette/engine/staff"
	"roulette/engine/table"
	"roulette/engine/wallet"
)

// unanswered stores entries of one kind without saying so.
func unanswered(kind books.Kind) commitFunc {
	return func(w *wallet.Wallet, write *wallet.Write) error {
		if err := w.Commit(write); err != nil || write.Row.Kind != kind {
			return err
		}
		return errors.New("no answer")
	}
}

func (r *room) answers(c table.Client, request table.Request, code table.Code) table.Reply {
	r.Helper()
	reply, err := c.Do(r.Context(), request)
	if table.CodeOf(err) != code {
		r.Fatalf("%T: got %q (%v), want %q", request.Command, table.CodeOf(err), err, code)
	}
	return reply
}

// Unavailable says that nothing was done, so a croupier who got it would pay again.
func TestARetryNeverDeniesCashThatMayHaveMoved(t *testing.T) {
	r := newRoom(t, nil)
	console := r.signIn(croupier, staff.Croupier)
	large := table.Request{Key: "large", Command: table.Cash{Movement: books.BuyIn, Seat: 1, Amount: 300_000, Reason: "a regular"}, Approval: &supervisor}
	r.breakDisk(unanswered(books.KindCash))
	r.answers(console, large, table.InDoubt)
	r.answers(console, large, table.InDoubt)

	r.mendDisk()
	r.has(1, 350_000)
	r.breakDisk(fullDisk)
	if slip := r.answers(console, large, "").Slips[0]; slip.Amount != 300_000 || slip.Approver != supervisor.Name {
		t.Fatalf("the slip is %+v", slip)
	}
	r.mendDisk()
	r.has(1, 350_000)

	// The key of a stored request is no approval of another.
	large.Command, large.Approval = table.Void{Round: r.reserve(), Reason: "a favour"}, &table.Credentials{Name: supervisor.Name, PIN: "0000"}
	r.answers(r.signIn(croupier, staff.Croupier), large, table.NeedsSupervisor)
}

func TestCashBehindAnEntryInDoubtIsRefusedOutright(t *testing.T) {
	r := newRoom(t, nil)
	r.breakDisk(unanswered(books.KindCash))
	r.refuses(r.console, table.Cash{Movement: books.BuyIn, Seat: 1, Amount: 100}, table.InDoubt, "keeps trying")
	r.refuses(r.console, table.Cash{Movement: books.BuyIn, Seat: 2, Amount: 100}, table.Unavailable, "did not confirm")
	r.mendDisk()
	r.has(1, 50_100)
	r.has(2, 50_000)
}

func TestAConsoleThatLockedDuringADoubtStaysLocked(t *testing.T) {
	for kind, request := range map[books.Kind]table.Request{
		"hand-over": {Command: table.HandOver{}, Approval: &croupier},
		"event":     {Command: table.Maintain{}},
	} {
		t.Run(string(kind), func(t *testing.T) {
			r := newRoom(t, nil)
			r.signIn(croupier, staff.Croupier)
			r.breakDisk(unanswered(kind))
			r.answers(r.console, request, table.InDoubt)
			r.staff(table.SignOut{})
			r.mendDisk()
			if s := r.view(r.console); s.Fault != "" || s.Desk != nil || s.Testing {
				t.Fatalf("the fault is %q, the desk %+v and testing %v", s.Fault, s.Desk, s.Testing)
			}
		})
	}
}
