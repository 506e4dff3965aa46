simple-simon = سيمون البسيط
simple-simon-rules = أربعة أنواع
    .line = كل الأوراق مكشوفة، ولا مخزون
