package link

import (
	"slices"
	"time"

	"roulette/engine/books"
	"roulette/engine/table"
)

// view is what a terminal shows: the table's last snapshot, and what only the terminal knows.
type view struct {
	snapshots watchers[*table.Snapshot]
	confirmed *table.Snapshot
	arrivedAt time.Time
	lost      bool
	asked     []asked
	lastID    uint64
	witness   witness
	missed    table.Notice // what became of chips that were down when the link was lost
}

// asked is a request that the table has yet to answer.
type asked struct {
	id       uint64
	command  table.Command
	answered chan<- *answer
}

func (v *view) confirm(s *table.Snapshot) {
	v.witness.see(s)
	v.confirmed, v.arrivedAt, v.lost = s, time.Now(), false
}

// settle returns where a request's answer goes, or nil if no one asked it.
func (v *view) settle(id uint64) chan<- *answer {
	i := slices.IndexFunc(v.asked, func(a asked) bool { return a.id == id })
	if i < 0 {
		return nil
	}
	answered := v.asked[i].answered
	v.asked = slices.Delete(v.asked, i, i+1)
	return answered
}

func (v *view) loseLink() {
	v.lost, v.asked = true, nil
	v.publish()
}

func (v *view) publish() {
	if len(v.snapshots) > 0 {
		v.snapshots.tell(v.compose())
	}
}

func (v *view) now() time.Time { return v.confirmed.Now.Add(time.Since(v.arrivedAt)) }

func (v *view) compose() *table.Snapshot {
	s := *v.confirmed
	s.Now, s.Link = v.now(), table.Link{Offline: v.lost, Alarm: v.witness.alarm}
	if v.lost && s.Post == books.ConsolePost { // The table has signed it out.
		s.Desk, s.Seats = nil, nil
	}
	if s.Post != books.PlayerPost || len(s.Seats) != 1 {
		return &s
	}
	seat := s.Seats[0]
	if v.missed.At.After(seat.Notice.At) {
		seat.Notice = v.missed
	}
	for _, a := range v.asked {
		chip, ok := a.command.(table.Place)
		if ok && s.Betting() && chip.Turn == s.Turn(seat.Number) && s.Settings.Wheel.Check(chip.Chips) == nil && chip.Chips.Total() <= seat.Available {
			seat.Slip, seat.Unconfirmed = seat.Slip.Plus(chip.Chips), seat.Unconfirmed.Plus(chip.Chips)
			seat.Available -= chip.Chips.Total()
		}
	}
	s.Seats = []table.Seat{seat}
	return &s
}
