"""What a phone shows, as JSON made from a snapshot and a translator. `assets/phone/types.js` has the shapes."""
