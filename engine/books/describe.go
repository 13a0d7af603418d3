package books

import (
	"fmt"

	"roulette/engine/money"
)

// Describe says in one line what an entry records, for the event log.
func (e *Entry) Describe(c money.Currency) string {
	switch b := e.Body.(type) {
	case *Genesis:
		return "Table set up as " + b.Settings.Name
	case *Start:
		return either(b.AfterCrash, "Started after a crash or power cut", "Started") + ", version " + b.Version
	case *Stop:
		return "Stopped"
	case *NewChain:
		return "New chain of seeds, anchor " + string(b.Anchor)
	case *Cut:
		return fmt.Sprintf("Seat %d cut the seed with %q", b.Seat, b.Words)
	case *Reserve:
		return fmt.Sprintf("Round %d reserved", e.Round)
	case *Settle:
		return fmt.Sprintf("Round %d settled on %s", e.Round, b.Pocket.Call())
	case *Cancel:
		return fmt.Sprintf("Round %d %s", e.Round, either(b.Restart, "refunded", "voided")) + because(b.Reason, b.Approver)
	case *Correct:
		return fmt.Sprintf("Round %d corrected to %s", b.Round, b.Pocket.Call()) + because(b.Reason, b.Approver)
	case *Cash:
		what := either(b.Movement == Leave, "cash-out on leaving", string(b.Movement))
		return fmt.Sprintf("Slip %s: seat %d, %s of %s", b.Slip, b.Seat, what, c.Format(b.Amount)) + because(b.Reason, b.Approver)
	case *OpenShift:
		return fmt.Sprintf("Shift %d opened with a float of %s", b.Number, c.Format(b.Float))
	case *HandOver:
		return "Shift handed over to " + b.To
	case *CloseShift:
		return fmt.Sprintf("Shift %d closed: counted %s, difference %s", b.Summary.Number, c.Format(b.Counted), c.Signed(b.Summary.Difference()))
	case *Configure:
		return "Settings changed"
	case *Appoint:
		return b.Name + either(b.Dismiss, " removed from the staff", " saved as "+string(b.Role)+either(b.PIN != nil, ", with a new PIN", ""))
	case *SignIn:
		return either(b.Failed, "Wrong PIN for ", "PIN accepted for ") + b.Name
	case *Prefer:
		return fmt.Sprintf("Seat %d saved its limits or favourites", b.Seat)
	case *Pair:
		return "Terminal " + b.Name + either(b.Revoke, " revoked", " paired as "+either(b.Seat > 0, Account(b.Seat).String(), string(b.Post)))
	case *Restore:
		return fmt.Sprintf("Restored from %s as epoch %s", b.From, b.Epoch)
	case *Reconcile:
		return "Seats reconciled" + because(b.Reason, b.Approver)
	case *Event:
		return b.Text
	}
	return "Checkpoint"
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

func because(reason, approver string) string {
	return either(reason != "", ": "+reason, "") + either(approver != "", " (approved by "+approver+")", "")
}
