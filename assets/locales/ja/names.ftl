name-pack-teahouse = 茶館
name-pack-garden = 庭園
name-pack-contrast = ハイコントラスト
