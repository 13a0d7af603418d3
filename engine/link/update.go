package link

import (
	"errors"
	"reflect"
	"slices"
	"time"

	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
)

// update is what has changed since the last snapshot of a visit. So a chip
// costs a console one seat's worth of bytes, however many seats it sees.
type update struct {
	Now       int64                       `cbor:"1,keyasint"` // Unix nanoseconds
	Round     *part[table.Snapshot]       `cbor:"2,keyasint,omitempty"`
	Settings  *part[*settings.Settings]   `cbor:"3,keyasint,omitempty"`
	Last      *part[*books.Round]         `cbor:"4,keyasint,omitempty"`
	History   *part[[]rules.Pocket]       `cbor:"5,keyasint,omitempty"`
	Desk      *part[*table.Desk]          `cbor:"6,keyasint,omitempty"`
	Seats     *list[table.Seat]           `cbor:"7,keyasint,omitempty"`
	Terminals *list[table.TerminalStatus] `cbor:"8,keyasint,omitempty"`
	Waiting   *part[[]table.Applicant]    `cbor:"9,keyasint,omitempty"`
	Countdown *part[[2]time.Time]         `cbor:"10,keyasint,omitempty"`
}

// part is a new value, which may itself be nil.
type part[T any] struct {
	_     struct{} `cbor:",toarray"`
	Value T
}

func changed[T any](before, after *T) *part[T] {
	if reflect.DeepEqual(before, after) {
		return nil
	}
	return &part[T]{Value: *after}
}

func (p *part[T]) apply(to *T) {
	if p != nil {
		*to = p.Value
	}
}

// list is a slice's new length and its changed items.
type list[T any] struct {
	_      struct{} `cbor:",toarray"`
	Length int
	Items  map[int]*T
}

func changedItems[T any](before, after []T) *list[T] {
	items := map[int]*T{}
	for i := range after {
		if i >= len(before) || !reflect.DeepEqual(&before[i], &after[i]) {
			items[i] = &after[i]
		}
	}
	if len(items) == 0 && len(before) == len(after) {
		return nil
	}
	return &list[T]{Length: len(after), Items: items}
}

var errBadUpdate = errors.New("the table sent a snapshot that cannot be right")

func (l *list[T]) apply(to *[]T) error {
	if l == nil {
		return nil
	}
	if l.Length < 0 || l.Length > len(*to)+len(l.Items) {
		return errBadUpdate
	}
	items := slices.Grow([]T(nil), l.Length)[:l.Length]
	copy(items, *to)
	for i, item := range l.Items {
		if i < 0 || i >= len(items) || item == nil {
			return errBadUpdate
		}
		items[i] = *item
	}
	*to = items
	return nil
}

// parts is a snapshot cut into the pieces that change apart. Whatever is not
// named here travels in round or desk.
type parts struct {
	now       time.Time
	round     table.Snapshot
	countdown [2]time.Time
	settings  *settings.Settings
	last      *books.Round
	history   []rules.Pocket
	seats     []table.Seat
	desk      *table.Desk
	terminals []table.TerminalStatus
	waiting   []table.Applicant
}

func split(s *table.Snapshot) *parts {
	p := &parts{now: s.Now, round: *s, countdown: [2]time.Time{s.Since, s.Until}, settings: s.Settings, last: s.Last, history: s.History, seats: s.Seats}
	r := &p.round
	r.Now, r.Since, r.Until = time.Time{}, time.Time{}, time.Time{}
	r.Settings, r.Last, r.History, r.Seats, r.Desk = nil, nil, nil, nil, nil
	if s.Desk != nil {
		p.desk, p.terminals, p.waiting = new(*s.Desk), s.Desk.Terminals, s.Desk.Applicants
		p.desk.Terminals, p.desk.Applicants = nil, nil
	}
	return p
}

func (p *parts) join() *table.Snapshot {
	s := p.round
	s.Now, s.Since, s.Until = p.now, p.countdown[0], p.countdown[1]
	s.Settings, s.Last, s.History, s.Seats, s.Desk = p.settings, p.last, p.history, p.seats, nil
	if p.desk != nil {
		s.Desk = new(*p.desk)
		s.Desk.Terminals, s.Desk.Applicants = p.terminals, p.waiting
	}
	return &s
}

// changesTo returns nil if only the time has changed.
func (p *parts) changesTo(next *parts) *update {
	u := &update{
		Round: changed(&p.round, &next.round), Countdown: changed(&p.countdown, &next.countdown),
		Settings: changed(&p.settings, &next.settings), Last: changed(&p.last, &next.last), History: changed(&p.history, &next.history),
		Seats: changedItems(p.seats, next.seats), Desk: changed(&p.desk, &next.desk),
		Terminals: changedItems(p.terminals, next.terminals), Waiting: changed(&p.waiting, &next.waiting),
	}
	if *u == (update{}) {
		return nil
	}
	u.Now = next.now.UnixNano()
	return u
}

func (p *parts) apply(u *update) error {
	p.now = time.Unix(0, u.Now)
	u.Round.apply(&p.round)
	u.Countdown.apply(&p.countdown)
	u.Settings.apply(&p.settings)
	u.Last.apply(&p.last)
	u.History.apply(&p.history)
	u.Desk.apply(&p.desk)
	u.Waiting.apply(&p.waiting)
	if p.settings == nil {
		return errBadUpdate
	}
	return errors.Join(u.Seats.apply(&p.seats), u.Terminals.apply(&p.terminals))
}
