"""What moves: public events become beats, and a beat moves a scene."""
