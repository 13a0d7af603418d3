package hub

import (
	"context"
	"time"

	"roulette/device"
	"roulette/engine/table"
)

const (
	lookEvery = 500 * time.Millisecond
	// A device counts as mended once it has worked for firstHold. Each time the
	// same fault returns within relapse, the hold doubles, up to longestHold.
	firstHold   = time.Second
	longestHold = 5 * time.Minute
	relapse     = 10 * time.Minute
)

func (h *Hub) report(ctx context.Context) {
	ticker := time.NewTicker(lookEvery)
	defer ticker.Stop()
	// A report that the journal refuses is still shown, and the table reports its own faults.
	send := func(r table.ReportDevice) { _, _ = table.Send(ctx, h.client, r) }
	watches := map[*device.Link]*watch{}
	for {
		select {
		case <-ctx.Done():
			return
		case now := <-ticker.C:
			for link := range watches {
				if name := link.Config().Name; h.Link(name) != link {
					send(table.ReportDevice{DeviceStatus: table.DeviceStatus{Name: name}, Gone: true})
					delete(watches, link)
				}
			}
			for _, link := range h.Links() {
				if watches[link] == nil {
					watches[link] = &watch{name: link.Config().Name}
				}
				if report, due := watches[link].look(link.Status(), now); due {
					send(report)
				}
			}
		}
	}
}

// watch turns a device's states into reports. The console sees every change;
// the journal gets each kind of fault once, until the device has been mended.
type watch struct {
	name    string
	shown   device.State
	faults  int       // the link's count at the last look
	arising bool      // a fault was new at the last look
	working time.Time // since when it has worked without a fault

	journaled map[device.State]bool
	hold      time.Duration
	past      map[device.State]relapses
}

type relapses struct {
	last time.Time
	hold time.Duration
}

func (w *watch) look(s device.Status, now time.Time) (report table.ReportDevice, due bool) {
	arisen, arising := w.arising, s.Faults != w.faults
	w.faults, w.arising = s.Faults, arising && !arisen
	if arising || s.State != device.Connected {
		w.working = now
	}
	switch {
	case w.arising:
		// Wait one look: a port that is lost and at once found busy is one fault, not two.
		return report, false
	case arisen && !w.journaled[s.LastFault.State]:
		w.note(s.LastFault.State, now)
		return w.tell(s.LastFault, true), true
	case len(w.journaled) > 0 && now.Sub(w.working) >= w.hold:
		w.journaled, w.hold = nil, 0
		return w.tell(device.Fault{State: device.Connected}, true), true
	case s.State != w.shown:
		return w.tell(device.Fault{State: s.State, Detail: s.Detail}, false), true
	}
	return report, false
}

func (w *watch) note(fault device.State, now time.Time) {
	if w.journaled == nil {
		w.journaled = map[device.State]bool{}
	}
	if w.past == nil {
		w.past = map[device.State]relapses{}
	}
	hold := firstHold
	if past := w.past[fault]; now.Sub(past.last) < relapse {
		hold = min(2*past.hold, longestHold)
	}
	w.journaled[fault], w.past[fault], w.hold = true, relapses{now, hold}, max(w.hold, hold)
}

func (w *watch) tell(state device.Fault, journal bool) table.ReportDevice {
	w.shown = state.State
	return table.ReportDevice{
		DeviceStatus: table.DeviceStatus{Name: w.name, OK: state.State == device.Connected, Status: state.State.String(), Advice: state.Detail},
		Quiet:        !journal,
	}
}
