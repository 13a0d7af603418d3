package hub

import (
	"slices"
	"testing"
	"time"

	"roulette/device"
)

// journal watches a device whose state is a function of time, and returns what is journaled and last shown.
func journal(lasts time.Duration, state func(time.Duration) device.State) (events []string, shown string) {
	var w watch
	var status device.Status
	const step = 10 * time.Millisecond
	for at := time.Duration(0); at < lasts; at += step {
		if now := state(at); now != status.State {
			if status.State = now; now.Fault() {
				status.Faults, status.LastFault = status.Faults+1, device.Fault{State: now}
			}
		}
		if at%lookEvery != 0 {
			continue
		}
		if report, due := w.look(status, time.Unix(1_800_000_000, 0).Add(at)); due {
			if shown = report.Status; !report.Quiet {
				events = append(events, report.Status)
			}
		}
	}
	return events, shown
}

func TestAFaultIsOneEventAndItsEndAnother(t *testing.T) {
	for _, c := range []struct {
		name        string
		first, then device.State
		lasts       time.Duration
		want        []string
	}{
		{"no fault", device.Connected, device.Connected, time.Second, nil},
		{"a long unplug", device.Unplugged, device.Unplugged, time.Minute, []string{"unplugged", "connected"}},
		{"one between two looks", device.Unplugged, device.Unplugged, 40 * time.Millisecond, []string{"unplugged", "connected"}},
		{"lost, then found busy", device.Unplugged, device.Busy, time.Minute, []string{"busy", "connected"}},
	} {
		events, shown := journal(2*time.Minute, func(at time.Duration) device.State {
			switch at -= 5010 * time.Millisecond; {
			case at < 0 || at >= c.lasts:
				return device.Connected
			case at < 20*time.Millisecond:
				return c.first
			}
			return c.then
		})
		if !slices.Equal(events, c.want) || shown != "connected" {
			t.Errorf("%s: journaled %q and shows %q, want %q", c.name, events, shown, c.want)
		}
	}
}

func TestADeviceThatFlapsForAnHourIsNoFlood(t *testing.T) {
	for _, period := range []time.Duration{30 * time.Millisecond, 400 * time.Millisecond, 3 * time.Second, 20 * time.Second, 2 * time.Minute} {
		events, _ := journal(time.Hour, func(at time.Duration) device.State {
			if at%period < period/3 {
				return device.Unplugged
			}
			return device.Connected
		})
		if len(events) == 0 || len(events) > 16 {
			t.Errorf("flapping every %v made %d events", period, len(events))
		}
	}
}
