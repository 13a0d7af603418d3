package protocols

import (
	"testing"

	"roulette/engine/settings"
)

func TestSettingsNameEveryProtocolAndNoOther(t *testing.T) {
	if len(All) != len(settings.Protocols) {
		t.Fatalf("%d drivers for the protocols %v", len(All), settings.Protocols)
	}
	for i, name := range settings.Protocols {
		if All[i].Name != name {
			t.Errorf("%s has the driver %s", name, All[i].Name)
		}
	}
}
