package link

import (
	"golang.org/x/time/rate"

	"roulette/engine/table"
)

// meter is a terminal's allowance. Each rate is well above a person's.
type meter struct {
	messages *rate.Limiter // past this, the visit ends
	requests *rate.Limiter
	reads    *rate.Limiter // of the journal
	writes   *rate.Limiter // to the journal, with no member of staff behind them
}

func newMeter(unmetered bool) *meter {
	if unmetered {
		free := rate.NewLimiter(rate.Inf, 0)
		return &meter{free, free, free, free}
	}
	return &meter{rate.NewLimiter(100, 300), rate.NewLimiter(30, 100), rate.NewLimiter(5, 30), rate.NewLimiter(1, 10)}
}

var errTooFast = refusal(table.Unavailable, "that was too fast: wait a moment and try again")

// charge refuses a request that the terminal cannot afford. quick is whether it
// touches only the table's memory.
func (m *meter) charge(r table.Request) (quick bool, err error) {
	var dear *rate.Limiter
	switch r.Command.(type) {
	case table.Place, table.Move, table.Remove, table.Undo, table.Clear, table.Rebet, table.Double, table.Ready, table.Summon:
		quick = r.Approval == nil
	case table.Cut, table.SetLimits, table.Acknowledge, table.SaveFavourite, table.TopUp, table.SignIn:
		dear = m.writes
	case table.Recall, table.Events, table.Slips, table.Shifts, table.Audit:
		dear = m.reads
	}
	if !m.requests.Allow() || dear != nil && !dear.Allow() {
		return false, errTooFast
	}
	return quick, nil
}
