pays = Chaque doublon rapporte aussi { $bonus }
