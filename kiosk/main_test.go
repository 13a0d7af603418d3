package kiosk

import (
	"testing"

	"roulette/kiosk/screentest"
)

func TestMain(m *testing.M) { screentest.Main(m) }
