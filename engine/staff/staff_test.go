package staff

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestHash(t *testing.T) {
	first, err := PIN("2468").Hash(rand.Reader)
	second, _ := PIN("2468").Hash(rand.Reader)
	if err != nil || !first.Matches("2468") || first.Matches("2469") || bytes.Equal(first.Sum, second.Sum) || (Hash{}).Matches("") {
		t.Errorf("got %+v and %+v, %v", first, second, err)
	}
	for _, pin := range []PIN{"", "123", "12a4", "1234567890123"} {
		if _, err := pin.Hash(rand.Reader); err == nil {
			t.Errorf("%q was taken as a PIN", string(pin))
		}
	}
	if printed := fmt.Sprintf("%v", struct{ PIN PIN }{"2468"}); strings.Contains(printed, "2468") {
		t.Errorf("a PIN prints as %s", printed)
	}
}

func TestLockout(t *testing.T) {
	for failures, want := range map[int]time.Duration{2: 0, 3: 30 * time.Second, 5: 2 * time.Minute, 1000: 64 * time.Minute} {
		if got := Lockout(failures); got != want {
			t.Errorf("after %d failures: %s, want %s", failures, got, want)
		}
	}
}
