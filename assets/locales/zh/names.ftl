name-pack-teahouse = 茶馆
name-pack-garden = 花园
name-pack-contrast = 高对比度
