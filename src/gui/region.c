#include "gui/region.h"

Regions km__gui_regions;
static const Region nowhere;

const Region *km__gui_numbered(int number) {
    return number ? &km__gui_regions.items[number - 1] : &nowhere;
}

const Region *km__gui_region_of(Id id) {
    for (int i = 0; id && i < km__gui_regions.count; i++)
        if (km__gui_regions.items[i].id == id) return &km__gui_regions.items[i];
    return &nowhere;
}

static bool holds(KmRect rect, KmVec2 at) {
    return at.x >= rect.x && at.x < rect.x + rect.w && at.y >= rect.y && at.y < rect.y + rect.h;
}

static bool covers(const Region *region, KmRect rect, KmVec2 point) {
    if (!holds(region->clip, point)) return false;
    for (; region->id; region = km__gui_numbered(region->within), rect = region->rect) {
        KmVec2 at = km_transform_point(km_transform_inverse(region->transform), point);
        if (!(holds(rect, at) && fabsf(km_cross(region->transform.x, region->transform.y)) > 0))
            return false;
    }
    return true;
}

const Region *km__gui_region_at(KmVec2 point) {
    for (int i = km__gui_regions.count - 1; i >= 0; i--) {
        const Region *region = &km__gui_regions.items[i];
        if (covers(region, region->rect, point)) return region;
    }
    return &nowhere;
}

const Region *km__gui_item_at(KmVec2 point, int menu) {
    for (int i = km__gui_regions.count - 1; i >= 0; i--) {
        const Region *region = &km__gui_regions.items[i];
        if (covers(region, region->reach, point))
            return is_stop_in(region, menu) ? region : &nowhere;
    }
    return &nowhere;
}

const Region *km__gui_next_stop(const Region *from, int step, int menu) {
    const Region *all = km__gui_regions.items;
    int count = km__gui_regions.count, at = from->id ? (int)(from - all) : step > 0 ? -1 : count;
    for (int i = 0; i < count; i++) {
        at = (at + step + count) % count;
        if (is_stop_in(&all[at], menu)) return &all[at];
    }
    return &nowhere;
}
