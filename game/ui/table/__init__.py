"""The card table: events become beats, a beat moves a scene, and the scene is drawn."""
