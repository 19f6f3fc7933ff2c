name-pack-teahouse = Teahouse
name-pack-garden = Garden
name-pack-contrast = High contrast
