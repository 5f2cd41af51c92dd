package discord

import "hash/maphash"

var hashSeed = maphash.MakeSeed()

// A Gesture is what a user did, and where. It holds only hashes, since thousands are remembered to find repeats.
type Gesture struct{ channel, name, values uint64 }

// Gesture is equal for two interactions that ask the same in one channel.
func (in *Interaction) Gesture() Gesture {
	return Gesture{maphash.String(hashSeed, in.Channel), maphash.String(hashSeed, in.Name), hashValues(in.Values)}
}

func hashValues(values map[string]string) (sum uint64) {
	for name, value := range values {
		sum += maphash.Comparable(hashSeed, [2]string{name, value})
	}
	return sum
}

// hashControl is short: it only has to tell the controls of one message apart.
func hashControl(customID string) uint32 { return uint32(maphash.String(hashSeed, customID)) }
